// Loads on both arms become one.
// expect -O1: passes.merge-loads >= 1
// expect --disable merge-loads: passes.merge-loads == 0
// expect -O1: static.loads == 1
// expect -O1: loads == 4
#include "../bench.h"

unsigned kernel(unsigned *p, int c) {
  if (c)
    return *p + 1;
  return *p * 3;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i & 1));
  SHOW(a);
}
