// Even and odd elements never meet.
// expect -O1: static.token_edges == 0
#include "../bench.h"

unsigned kernel(unsigned *p, int i, int j) {
  p[2 * i] = 7;
  return p[2 * j + 1];
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i, 2));
  SHOW(a);
}
