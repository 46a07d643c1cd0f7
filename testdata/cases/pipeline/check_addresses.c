// Bins that seldom collide run near full speed, where tokens alone would not.
// expect -O2 --memory sram: passes.check-addresses >= 1
// expect --disable check-addresses: passes.check-addresses == 0
// expect -O2 --memory sram: static.address_checks >= 1
// expect -O2 --memory sram: cycles <= 300
// expect -O2 --memory sram --disable check-addresses: cycles >= 600
// expect -O1: static.address_checks == 0
#include "../bench.h"

void kernel(unsigned *restrict bins, const unsigned *restrict keys, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    bins[keys[i] & 255] = bins[keys[i] & 255] * k + 1;
}

int main(void) {
  static unsigned a[256], b[256];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  kernel(a, b, 7, 200);
  SHOW(a);
  SHOW(b);
}
