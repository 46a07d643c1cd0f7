// Each entry of the inner loop starts on what the one before wrote last.
// cosim -O2 --memory sram
#include "../bench.h"

void kernel(unsigned *p, unsigned k, int n) {
  for (int round = 0; round < n; round++)
    for (int i = 0; i < (round & 7); i++)
      p[4 * round + i + 4] = p[4 * round + i] * k + 1;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 7, 40);
  SHOW(a);
}
