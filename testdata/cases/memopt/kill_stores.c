// A store that is always overwritten goes.
// expect -O1: static.stores == 1
// expect -O1 --disable merge-stores: passes.kill-stores >= 1
// expect -O1 --disable merge-stores,kill-stores: static.stores == 2
#include "../bench.h"

void kernel(unsigned *p, int c, unsigned x) {
  if (c)
    *p = x;
  *p = x * x;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    kernel(a + i, i & 1, i + 5);
  SHOW(a);
}
