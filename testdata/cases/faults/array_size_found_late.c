// The size of each array turns out constant only after its function is linked, as a shared circuit or
// as a recursion. The arrays stay on the stack, and each activation keeps its own.
#include "../bench.h"

static int shared(int n, int x) {
  int a[n];
  for (int i = 0; i < n; i++) a[i] = x * i + (x >> i) + (x ^ 5) * (i | 3) + (x & i) * 7;
  return a[x & 3] * a[x >> 1 & 3] + a[x >> 2 & 3];
}

static int recursive(int n, int depth) {
  int a[n];
  for (int i = 0; i < n; i++) a[i] = depth * 10 + i;
  int below = depth ? recursive(n, depth - 1) : 0;
  return below * 3 + a[below & 3];
}

int kernel(int x) { return shared(4, x) + shared(4, x + 1) + shared(4, x + 5) + recursive(4, x); }

int main(void) {
  printf("%d\n", kernel(3));
  return 0;
}
