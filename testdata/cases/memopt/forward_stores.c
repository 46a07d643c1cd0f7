// A load that always follows a store to its address never reaches memory.
// expect -O1: passes.forward-stores >= 1
// expect --disable forward-stores: passes.forward-stores == 0
// expect -O1: static.loads == 0
#include "../bench.h"

unsigned kernel(unsigned *p, int i, unsigned x) {
  p[i] = x * x;
  p[i + 1] = 3;
  return p[i] + 1;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i, i + 5));
  SHOW(a);
}
