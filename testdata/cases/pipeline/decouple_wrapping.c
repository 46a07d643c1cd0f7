// The subscripts seem 255 apart, but the byte wraps and they are 1 apart.
// expect: passes.decouple == 0
#include "../bench.h"

void kernel(unsigned *p, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    p[(unsigned char)i] = p[(unsigned char)(i + 255)] * k + 1;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 7, 300);
  SHOW(a);
}
