// No store can change constant data, so a load of it takes no token.
// expect -O1: static.token_edges == 0
#include "../bench.h"

const unsigned table[4] = {3, 5, 7, 11};

unsigned kernel(unsigned *p, int i) {
  *p = 1;
  return table[i];
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i));
  SHOW(a);
}
