// An invariant load runs once, and not at all if the loop does not.
// expect -O1: passes.hoist-loads >= 1
// expect --disable hoist-loads: passes.hoist-loads == 0
// expect -O1: loads == 1
#include "../bench.h"

void kernel(unsigned *restrict to, const unsigned *restrict from, int n) {
  for (int i = 0; i < n; i++)
    to[i] = *from + i;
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
