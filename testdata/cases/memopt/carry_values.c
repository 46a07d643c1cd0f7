// What one iteration stores, the next takes from a register.
// expect -O1: passes.carry-values >= 1
// expect --disable carry-values: passes.carry-values == 0
// expect -O1: loads == 1
// expect -O1: stores == 50
// cosim --memory sram
#include "../bench.h"

void kernel(unsigned *p, int n) {
  for (int i = 0; i < n; i++)
    p[i + 1] = p[i] * 3 + i;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 50);
  kernel(0, 0);
  SHOW(a);
}
