// A load that nothing uses goes, and so does a store that cannot run.
// expect -O1: static.loads == 0
// expect -O1: static.stores == 0
#include "../bench.h"

unsigned kernel(unsigned *p, int c, int d) {
  unsigned unused = p[1];
  if (c && d)
    if (!c)
      *p = 1;
  return c;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i & 1, i & 2));
  SHOW(a);
}
