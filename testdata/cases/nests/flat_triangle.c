// The rows of a flat array are recovered, and the bounds of the interchanged triangle derived.
// expect: passes.interchange >= 1
// expect --disable interchange: passes.interchange == 0
// expect: l1.misses <= 200
// expect -O2: l1.misses >= 1500
#include "../bench.h"

void kernel(int *m, int n) {
  for (int col = 0; col < n; col++)
    for (int row = col; row < n; row++)
      m[row * n + col] += row - col;
}

int main(void) {
  static int m[64 * 64];
  FILL(m, int, 1000);
  kernel(m, 64);
  kernel(m, 1);
  kernel(m, 0);
  SHOW(m);
}
