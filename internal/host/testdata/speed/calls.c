// Recursion, and little else.
#include <stdio.h>

int depth = 33;

int kernel(int n) { return n < 2 ? n : kernel(n - 1) + kernel(n - 2); }

int main(void) { printf("%d\n", kernel(depth)); }
