// The store to p[1] needs no edge to that to p[0], but the load waits for both.
// expect -O1: static.token_edges == 2
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned *q, unsigned x) {
  p[0] = x * x * x;
  p[1] = 2;
  return *q;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, a + i, i + 5));
  SHOW(a);
}
