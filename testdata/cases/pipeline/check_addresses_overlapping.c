// Checked pointers stay right at every overlap, ahead or behind.
// expect -O2 --memory sram: static.address_checks >= 1
// cosim -O2 --memory sram
#include "../bench.h"

void kernel(unsigned *to, const unsigned *from, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    to[i] = from[i] * k;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    kernel(a + 2, a + i, 7, 40);
  SHOW(a);
}
