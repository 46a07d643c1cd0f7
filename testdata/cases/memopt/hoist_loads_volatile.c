// A volatile cell is read in each iteration.
// expect: passes.hoist-loads == 0
// expect: loads == 50
#include "../bench.h"

unsigned kernel(volatile unsigned *p, int n) {
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += *p;
  return sum;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  printf("%u\n", kernel(a, 50));
  SHOW(a);
}
