// The offsets differ, but the byte lies inside the word.
// expect -O1: static.token_edges >= 1
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned x) {
  ((unsigned char *)p)[3] = x;
  return *p;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i + 1));
  SHOW(a);
}
