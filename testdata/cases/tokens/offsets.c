// Different constant offsets from one pointer never meet.
// expect -O1: static.token_edges == 0
// expect -O0: static.token_edges >= 1
#include "../bench.h"

unsigned kernel(unsigned *p, int i) {
  p[i] = 7;
  return p[i + 1];
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i));
  SHOW(a);
}
