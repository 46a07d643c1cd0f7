// A cell updated in each iteration lives in a register. A loop that does not run touches nothing.
// expect -O1: passes.promote-cells >= 1
// expect --disable promote-cells: passes.promote-cells == 0
// expect -O1: loads == 51
// expect -O1: stores == 1
// cosim --memory sram
#include "../bench.h"

void kernel(unsigned *restrict sum, const unsigned *restrict from, int n) {
  for (int i = 0; i < n; i++)
    *sum += from[i];
}

int main(void) {
  static unsigned a[256], b[256];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  kernel(a, b, 50);
  kernel(0, b, 0);
  SHOW(a);
  SHOW(b);
}
