// The same dependence in a loop that counts down.
// expect -O2 --memory sram: passes.decouple >= 1
// expect --disable decouple: passes.decouple == 0
// expect -O2 --memory sram: static.address_checks == 0
// expect -O2 --memory sram: cycles <= 230
#include "../bench.h"

void kernel(unsigned *p, unsigned k, int n) {
  for (int i = n - 1; i >= 0; i--)
    p[i] = p[i + 16] * k;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 7, 200);
  SHOW(a);
}
