// The adder's latency is hidden by working on other sums, never by reordering one.
// expect --memory sram --latency fadd=6,fmul=4: passes.expand >= 1
// expect --memory sram --latency fadd=6,fmul=4 --disable expand: passes.expand == 0
// expect --memory sram --latency fadd=6,fmul=4: cycles <= 1400
// expect --memory sram --latency fadd=6,fmul=4 -O2: cycles >= 5000
// cosim --memory sram --latency fadd=6,fmul=4
#include "../bench.h"

void kernel(float c[restrict 12][12], const float a[restrict 12][12], const float b[restrict 12][12],
            float scale, float keep) {
  for (int row = 0; row < 10; row++)
    for (int col = 0; col < 10; col++) {
      float sum = keep * c[row][col];
      for (int k = 0; k < 10; k++)
        sum += scale * a[row][k] * b[k][col];
      c[row][col] = sum;
    }
}

int main(void) {
  static float a[12][12], b[12][12], c[12][12];
  FILL(a, float, 100000);
  FILL(b, float, 100000);
  FILL(c, float, 100000);
  kernel(c, a, b, 0.37f, 1.1f);
  SHOW(c);
}
