// The interchange needs the arrays apart and n within a row. The later calls break each, and run the loops as written.
// expect --memory sram --latency fadd=6,fmul=4: passes.version >= 1
// expect --memory sram --latency fadd=6,fmul=4 --disable version: passes.version == 0
// expect --memory sram --latency fadd=6,fmul=4: passes.interchange >= 1
// expect --memory sram --latency fadd=6,fmul=4 --disable version: passes.interchange == 0
// cosim --memory sram --latency fadd=6,fmul=4
#include "../bench.h"

void kernel(float *sums, float (*m)[16], int n) {
  for (int row = 0; row < n; row++)
    for (int col = 0; col < n; col++)
      sums[row] += m[row][col];
}

int main(void) {
  static float sums[18], m[20][16];
  FILL(m, float, 1000);
  kernel(sums, m, 16);
  kernel(&m[3][2], m, 8);
  kernel(sums, m, 18);
  kernel(sums, m, 0);
  SHOW(sums);
  SHOW(m);
}
