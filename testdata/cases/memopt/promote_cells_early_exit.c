// The cell is written back by whichever exit the loop takes.
// expect -O1: passes.promote-cells >= 1
// expect --disable promote-cells: passes.promote-cells == 0
// expect -O1: stores == 4
#include "../bench.h"

unsigned kernel(unsigned *restrict sum, const unsigned *restrict from, int n) {
  for (int i = 0; i < n; i++) {
    *sum += from[i];
    if (from[i] > 900)
      return i;
  }
  return 0;
}

int main(void) {
  static unsigned a[256], b[256];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(a + i, b + 20 * i, 10));
  SHOW(a);
  SHOW(b);
}
