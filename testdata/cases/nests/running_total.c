// A float sum that runs through all rows does not start afresh, so it can be neither expanded nor reordered.
// expect --memory sram --latency fadd=6,fmul=4: passes.expand == 0
// expect --memory sram --latency fadd=6,fmul=4: passes.fission == 0
// expect --memory sram --latency fadd=6,fmul=4: passes.interchange == 0
// expect --memory sram --latency fadd=6,fmul=4: passes.skew == 0
#include "../bench.h"

void kernel(float totals[restrict 16], const float m[restrict 16][16]) {
  float total = 0;
  for (int row = 0; row < 16; row++) {
    for (int col = 0; col < 16; col++)
      total += m[col][row];
    totals[row] = total;
  }
}

int main(void) {
  static float totals[16], m[16][16];
  FILL(m, float, 10000000);
  kernel(totals, m);
  SHOW(totals);
}
