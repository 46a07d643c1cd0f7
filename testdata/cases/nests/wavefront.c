// Both loops carry a dependence, but the elements of one diagonal are independent.
// expect --memory sram --latency fadd=6,fmul=4: passes.skew >= 1
// expect --memory sram --latency fadd=6,fmul=4 --disable skew: passes.skew == 0
// expect --memory sram --latency fadd=6,fmul=4: cycles <= 1500
// expect --memory sram --latency fadd=6,fmul=4 --disable skew: cycles >= 4000
#include "../bench.h"

void kernel(float m[restrict 24][24]) {
  for (int i = 1; i < 24; i++)
    for (int j = 1; j < 24; j++)
      m[i][j] = (m[i - 1][j] + m[i][j - 1]) * 0.5f;
}

int main(void) {
  static float m[24][24];
  FILL(m, float, 1000);
  kernel(m);
  SHOW(m);
}
