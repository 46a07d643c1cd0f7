// A value is loaded 16 iterations after it is stored.
// expect -O2 --memory sram: passes.decouple >= 1
// expect --disable decouple: passes.decouple == 0
// expect -O2 --memory sram: static.address_checks == 0
// expect -O2 --memory sram: cycles <= 230
// expect -O1: passes.decouple == 0
// cosim -O2 --memory sram
#include "../bench.h"

void kernel(unsigned *p, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    p[i + 16] = p[i] * k;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 7, 200);
  SHOW(a);
}
