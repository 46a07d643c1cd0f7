// A volatile cell is updated in memory.
// expect: passes.promote-cells == 0
// expect: loads == 50
// expect: stores == 50
#include "../bench.h"

void kernel(volatile unsigned *sum, int n) {
  for (int i = 0; i < n; i++)
    *sum += i;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 50);
  SHOW(a);
}
