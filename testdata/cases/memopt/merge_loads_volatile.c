// Each volatile load happens.
// expect: passes.merge-loads == 0
// expect: loads == 2
#include "../bench.h"

unsigned kernel(volatile unsigned *p) {
  unsigned first = *p;
  return first + *p;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  printf("%u\n", kernel(a));
  SHOW(a);
}
