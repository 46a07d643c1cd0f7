// The loop writes the cell half way through.
// expect: passes.hoist-loads == 0
// expect: loads == 50
#include "../bench.h"

void kernel(unsigned *p, int j, int n) {
  for (int i = 0; i < n; i++)
    p[i] = p[j] + i;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 20, 50);
  SHOW(a);
}
