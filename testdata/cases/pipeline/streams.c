// Separate objects have no order between them, so reads slip ahead of writes.
// expect -O2 --memory sram: static.token_generators == 0
// expect -O2 --memory sram: static.address_checks == 0
// expect -O2 --memory sram: cycles <= 230
// expect -O0 --memory sram: cycles >= 400
#include "../bench.h"

void kernel(unsigned *restrict to, const unsigned *restrict from, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    to[i] = from[i] * k;
}

int main(void) {
  static unsigned a[256], b[256];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  kernel(a, b, 7, 200);
  SHOW(a);
  SHOW(b);
}
