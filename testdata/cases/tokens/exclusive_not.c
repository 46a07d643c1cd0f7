// Two conditions that may both hold.
// expect -O1: static.token_edges >= 1
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned *q, int c, int d) {
  if (c)
    *p = 7;
  return d ? 0 : *q;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a + i, a + i, i & 1, i & 2));
  SHOW(a);
}
