// A matrix is walked by columns; fission and interchange walk it by rows.
// expect: passes.interchange >= 1
// expect --disable interchange: passes.interchange == 0
// expect: passes.fission >= 1
// expect --disable fission: passes.fission == 0
// expect: l1.misses <= 300
// expect -O2: l1.misses >= 4000
#include "../bench.h"

void kernel(int sums[restrict 64], const int m[restrict 64][64]) {
  for (int col = 0; col < 64; col++) {
    sums[col] = 0;
    for (int row = 0; row < 64; row++)
      sums[col] += m[row][col];
  }
}

int main(void) {
  static int sums[64], m[64][64];
  FILL(m, int, 1000);
  kernel(sums, m);
  SHOW(sums);
}
