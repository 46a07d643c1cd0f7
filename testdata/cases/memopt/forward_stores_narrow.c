// A stored byte is not the whole word.
// expect: passes.forward-stores == 0
// expect: loads == 4
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned x) {
  *(unsigned char *)p = x;
  return *p;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a + i, i));
  SHOW(a);
}
