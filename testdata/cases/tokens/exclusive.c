// Accesses of which at most one runs need no order.
// expect -O1: static.token_edges == 0
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned *q, int c) {
  if (c)
    *p = 7;
  return c ? 0 : *q;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, a, i & 1));
  SHOW(a);
}
