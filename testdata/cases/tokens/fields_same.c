// The same field of two records that may be one.
// expect -O1: static.token_edges >= 1
#include "../bench.h"

struct pair {
  unsigned key, value;
};

unsigned kernel(struct pair *p, int i, int j) {
  p[i].key = 7;
  return p[j].key;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel((struct pair *)a, i, 2));
  SHOW(a);
}
