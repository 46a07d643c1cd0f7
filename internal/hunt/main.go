// Command hunt compares random C programs on the circuit with their native builds. See docs/testing.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"runtime"
)

// ballast is never touched. It makes collections rare, though little else stays alive between programs.
var ballast = make([]byte, 96<<20)

func main() {
	r := round{out: os.Stdout}
	flag.StringVar(&r.dir, "dir", "", "the `FOLDER` for the round's log and its failing programs; a round that it holds goes on")
	flag.Uint64Var(&r.first, "first", 0, "the first `SEED`")
	flag.IntVar(&r.wanted.csmith, "csmith", 3000, "how many of Csmith's programs to compare")
	flag.IntVar(&r.wanted.own, "own", 20000, "how many of internal/generate's")
	flag.IntVar(&r.wanted.verilog, "verilog", 300, "how many of all those to run under Icarus too")
	flag.Parse()
	if r.dir == "" || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	defer runtime.KeepAlive(ballast)
	if err := r.run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "hunt:", err)
		os.Exit(1)
	}
}
