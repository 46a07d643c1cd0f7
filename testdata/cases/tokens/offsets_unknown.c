// Two subscripts that may be equal keep their order.
// expect -O1: static.token_edges >= 1
#include "../bench.h"

unsigned kernel(unsigned *p, int i, int j) {
  p[i] = 7;
  return p[j];
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i, 2));
  SHOW(a);
}
