// A store between two loads may change what the second sees.
// expect: passes.merge-loads == 0
// expect: static.loads == 2
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned *q) {
  unsigned first = *p;
  *q = first + 1;
  return first * *p;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a + 1, a + i));
  SHOW(a);
}
