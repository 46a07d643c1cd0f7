// Each lane is wired to its own bank, and any trip count works: 13 calls leave every remainder.
// expect --memory sram: cycles >= 1078
// expect --memory sram --unroll 4: cycles <= 350
// expect --memory sram --unroll 3: cycles <= 450
// expect --memory sram --unroll 4: static.token_generators == 0
// expect --memory sram --unroll 4: stores == 1078
// expect --memory sram --unroll 4 --disable banks: cycles >= 1078
// cosim --memory sram --unroll 4
// cosim --memory sram --unroll 3 --jitter 5
#include "../bench.h"

void kernel(int *restrict y, const int *restrict x, int scale, int n) {
  for (int i = 0; i < n; i++)
    y[i] += scale * x[i];
}

int main(void) {
  static int x[1000], y[1000];
  FILL(x, int, 1000);
  FILL(y, int, 1000);
  for (int n = 0; n <= 12; n++)
    kernel(y, x, 3, n);
  kernel(y, x, 13, 1000);
  SHOW(y);
}
