// Two loops that run at once, and two divisions in each cycle of one, keep their own units.
// expect --memory sram -O2: passes.share-units == 0
// expect --memory sram -O2: cycles <= 280
#include "../bench.h"

void kernel(unsigned *restrict a, unsigned *restrict b, unsigned by) {
  for (int i = 0; i < 250; i++)
    a[i] = a[i] / by / (by + 1);
  for (int i = 0; i < 250; i++)
    b[i] = b[i] / by;
}

int main(void) {
  static unsigned a[250], b[250];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  kernel(a, b, 3);
  SHOW(a);
  SHOW(b);
}
