// A load between the stores may see the first.
// expect: passes.kill-stores == 0
// expect: stores == 8
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned *q) {
  *p = 1;
  unsigned seen = *q;
  *p = 2;
  return seen;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a + 1, a + i));
  SHOW(a);
}
