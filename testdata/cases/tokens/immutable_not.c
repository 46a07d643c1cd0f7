// A pointer to const promises nothing about the data.
// expect -O1: static.token_edges >= 1
#include "../bench.h"

unsigned kernel(unsigned *p, const unsigned *table, int i) {
  *p = 1;
  return table[i];
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a + 2, a, i));
  SHOW(a);
}
