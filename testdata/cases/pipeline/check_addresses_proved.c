// Where arithmetic settles the order, nothing is checked at run time.
// expect: passes.check-addresses == 0
// expect: static.address_checks == 0
// expect -O2 --memory sram: cycles <= 230
#include "../bench.h"

void kernel(unsigned *p, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    p[i] = p[i] * k;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 7, 200);
  SHOW(a);
}
