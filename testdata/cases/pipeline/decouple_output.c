// A quick store overwrites a slow one of 4 iterations before.
// expect -O2 --memory sram: passes.decouple >= 1
// expect --disable decouple: passes.decouple == 0
// expect -O2 --memory sram: static.address_checks == 0
#include "../bench.h"

void kernel(unsigned *p, unsigned k, int n) {
  for (int i = 0; i < n; i++) {
    p[i + 4] = ~k / (i + 1);
    p[i] = i;
  }
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 7, 200);
  SHOW(a);
}
