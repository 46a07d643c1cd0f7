// A float matrix and its transpose, each times a vector, with no sum on an innermost recurrence.
// expect --memory sram --latency fadd=6,fmul=4: cycles <= 2100
// expect --memory sram --latency fadd=6,fmul=4 -O2: cycles >= 5000
#include "../bench.h"

void kernel(const float m[restrict 30][30], float across[restrict 30], float down[restrict 30],
            const float x[restrict 30], const float y[restrict 30]) {
  for (int row = 0; row < 30; row++)
    for (int col = 0; col < 30; col++)
      across[row] += m[row][col] * x[col];
  for (int col = 0; col < 30; col++)
    for (int row = 0; row < 30; row++)
      down[col] += m[row][col] * y[row];
}

int main(void) {
  static float m[30][30], across[30], down[30], x[30], y[30];
  FILL(m, float, 100000);
  FILL(x, float, 100000);
  FILL(y, float, 100000);
  kernel(m, across, down, x, y);
  SHOW(across);
  SHOW(down);
}
