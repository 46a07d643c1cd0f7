// An element is overwritten 3 iterations after a load, whose condition takes longer than that.
// expect -O2 --memory sram: passes.decouple >= 1
// expect --disable decouple: passes.decouple == 0
// expect -O2 --memory sram: static.address_checks == 0
// expect -O2 --memory sram: cycles <= 230
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned k, int n) {
  unsigned sum = 0;
  for (int i = 0; i < n; i++) {
    p[i] = k + i;
    if (~k / (i + 1) % 4)
      sum += p[i + 3];
  }
  return sum;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  printf("%u\n", kernel(a, 7, 200));
  SHOW(a);
}
