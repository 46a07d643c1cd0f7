// Past the budget, three sites share one copy, whose pointers are restrict for one call only.
// expect -O0: static.stores == 3
// expect -O0 --inline-budget 0: static.stores == 1
// cosim --inline-budget 0 --memory sram
#include "../bench.h"

static int blend(int *restrict to, const int *restrict from, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += to[i] = (from[i] >> 1) + (from[n - 1 - i] ^ i) - (sum & 7);
  return sum;
}

int kernel(int *restrict a, int *restrict b, int n) {
  int first = blend(a, b, n), sum = 0;
  for (int round = 1; round < 4; round++)
    sum += round & 1 ? blend(b, a, n - round) : round * blend(a, b + 1, n - 1);
  return first - sum;
}

int main(void) {
  static int a[8], b[8];
  FILL(b, int, 100);
  printf("%d\n", kernel(a, b, 8));
  SHOW(a);
  SHOW(b);
}
