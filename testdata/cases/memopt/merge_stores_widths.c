// A word and a byte at one address are different stores.
// expect: passes.merge-stores == 0
// expect: static.stores == 2
#include "../bench.h"

void kernel(unsigned *p, int c) {
  if (c)
    *p = 5;
  else
    *(unsigned char *)p = 9;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    kernel(a + i, i & 1);
  SHOW(a);
}
