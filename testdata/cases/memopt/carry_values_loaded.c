// What one iteration loads, the next need not load again.
// expect -O1: passes.carry-values >= 1
// expect --disable carry-values: passes.carry-values == 0
// expect -O1: loads == 51
#include "../bench.h"

void kernel(unsigned *restrict to, const unsigned *restrict from, int n) {
  for (int i = 0; i < n; i++)
    to[i] = from[i] + from[i + 1];
}

int main(void) {
  static unsigned a[256], b[256];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  kernel(a, b, 50);
  kernel(a, 0, 0);
  SHOW(a);
  SHOW(b);
}
