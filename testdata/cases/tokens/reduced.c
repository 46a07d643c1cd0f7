// Five accesses that may all conflict form a chain, with no edge that a path implies.
// expect -O1: static.token_edges == 4
#include "../bench.h"

unsigned kernel(unsigned *p, int i, int j, int k, int l, int m) {
  p[i] = 1;
  p[j] = 2;
  p[k] = 3;
  p[l] = 4;
  return p[m];
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i, 1, i & 2, 3, i));
  SHOW(a);
}
