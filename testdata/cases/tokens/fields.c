// Different fields never meet, whichever records they belong to.
// expect -O1: static.token_edges == 0
#include "../bench.h"

struct pair {
  unsigned key, value;
};

unsigned kernel(struct pair *p, int i, int j) {
  p[i].key = 7;
  return p[j].value;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel((struct pair *)a, i, 2));
  SHOW(a);
}
