// A step may be 0, and then two iterations meet.
// expect -O2 --disable check-addresses: static.token_generators >= 1
#include "../bench.h"

void kernel(unsigned *restrict p, const unsigned *restrict gaps, unsigned k, int n) {
  for (int i = 0; i < n; i++) {
    *p = *p * k + 1;
    p += gaps[i] & 1;
  }
}

int main(void) {
  static unsigned a[256], b[256];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  kernel(a, b, 7, 100);
  SHOW(a);
  SHOW(b);
}
