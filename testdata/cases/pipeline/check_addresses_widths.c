// A checked byte store lies inside a word that is loaded later.
// expect -O2 --memory sram: static.address_checks >= 1
#include "../bench.h"

void kernel(unsigned char *to, const unsigned *from, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    to[4 * i] = from[i] * k >> 4;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    kernel((unsigned char *)a + 4 + i, a, 7, 40);
  SHOW(a);
}
