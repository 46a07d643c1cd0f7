// With a stride of 2, elements 6 apart are 3 iterations apart.
// expect -O2 --memory sram: passes.decouple >= 1
// expect --disable decouple: passes.decouple == 0
// expect -O2 --memory sram: static.address_checks == 0
#include "../bench.h"

void kernel(unsigned *p, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    p[2 * i + 6] = p[2 * i] * k * i + 1;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 7, 100);
  SHOW(a);
}
