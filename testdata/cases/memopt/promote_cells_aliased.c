// The stream may cross the cell, so every store stays. The sum is still never loaded again.
// expect: loads == 51
// expect: stores == 50
#include "../bench.h"

void kernel(unsigned *sum, const unsigned *from, int n) {
  for (int i = 0; i < n; i++)
    *sum += from[i];
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a + 20, a, 50);
  SHOW(a);
}
