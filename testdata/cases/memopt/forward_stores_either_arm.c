// Between them the two stores cover the load.
// expect -O1: loads == 0
#include "../bench.h"

unsigned kernel(unsigned *p, int c, unsigned x) {
  if (c)
    *p = x;
  else
    *p = x * x;
  return *p;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a, i & 1, i + 5));
  SHOW(a);
}
