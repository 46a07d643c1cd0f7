// Stores on both arms become one store of a chosen value.
// expect -O1: passes.merge-stores >= 1
// expect --disable merge-stores: passes.merge-stores == 0
// expect -O1: static.stores == 1
// expect -O1: stores == 3
#include "../bench.h"

void kernel(unsigned *p, int c, int d) {
  if (c)
    *p = 5;
  else if (d)
    *p = 9;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    kernel(a + i, i & 1, i & 2);
  SHOW(a);
}
