// A byte subscript wraps, so i + 256 is the same element as i.
// expect: loads <= 4
#include "../bench.h"

unsigned kernel(unsigned *p, int i, unsigned x) {
  p[(unsigned char)i] = x * x * x;
  return p[(unsigned char)(i + 256)];
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i + 254, i + 3));
  SHOW(a);
}
