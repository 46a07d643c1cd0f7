// The second loop reads what the first wrote, so one adder and one divider serve both at full speed.
// expect --memory sram -O2: passes.share-units == 2
// expect --memory sram -O2: cycles <= 560
// expect --memory sram -O2 --disable share-units: passes.share-units == 0
// cosim --memory sram -O2
// cosim --memory sram -O2 --jitter 3
#include "../bench.h"

void kernel(float *restrict a, float *restrict b, float by) {
  for (int i = 0; i < 250; i++)
    a[i] = a[i] / by + by;
  for (int i = 0; i < 250; i++)
    b[i] = (b[i] + by) / a[249 - i];
}

int main(void) {
  static float a[250], b[250];
  FILL(a, float, 1000);
  FILL(b, float, 1000);
  kernel(a, b, 3);
  SHOW(b);
}
