// The addresses are one iteration apart only at the start.
// expect: passes.carry-values == 0
// expect: loads == 50
#include "../bench.h"

void kernel(unsigned *p, int n) {
  for (int i = 0; i < n; i++)
    p[2 * i + 1] = p[i] * 3 + i;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 50);
  SHOW(a);
}
