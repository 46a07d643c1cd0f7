// Another store may change the value before the next iteration loads it.
// expect -O2: passes.carry-values == 0
// expect: loads == 50
#include "../bench.h"

void kernel(unsigned *p, unsigned *q, int n) {
  for (int i = 0; i < n; i++) {
    p[i + 1] = p[i] * 3 + i;
    q[2 * i] = i;
  }
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a + 10, a + 1, 50);
  SHOW(a);
}
