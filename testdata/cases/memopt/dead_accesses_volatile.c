// A volatile load runs although nothing uses it.
// expect: loads == 4
#include "../bench.h"

unsigned kernel(volatile unsigned *p, int c) {
  unsigned unused = p[1];
  return c;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i));
  SHOW(a);
}
