// Another store may overwrite the value first.
// expect: passes.forward-stores == 0
// expect: loads == 4
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned *q) {
  *p = 1;
  *q = 2;
  return *p;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a + 1, a + i));
  SHOW(a);
}
