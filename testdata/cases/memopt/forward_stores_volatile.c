// A volatile cell is read back.
// expect: passes.forward-stores == 0
// expect: loads == 4
#include "../bench.h"

unsigned kernel(volatile unsigned *p, unsigned x) {
  *p = x;
  return *p;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i));
  SHOW(a);
}
