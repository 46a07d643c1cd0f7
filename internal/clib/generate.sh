#!/bin/sh
# Compiles the library to the LLVM text file $1. Vectors and unrolling would only make circuits larger,
# and with built-ins on, clang would turn a function's loop into a call of that function.
exec clang --target=x86_64-linux-gnu -std=c11 -Wall -Werror -O2 -S -emit-llvm -fno-ident -fno-pic \
	-ffreestanding -fno-math-errno -ffp-contract=off -fwrapv -fno-strict-aliasing -fno-stack-protector \
	-fno-vectorize -fno-slp-vectorize -fno-unroll-loops -fno-jump-tables c/library.c -o "$1"
