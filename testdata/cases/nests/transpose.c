// No loop order suits both arrays; tiles do.
// expect --set l1.size=2048: passes.tile >= 1
// expect --set l1.size=2048 --disable tile: passes.tile == 0
// expect --set l1.size=2048: l1.misses <= 1200
// expect --set l1.size=2048 -O2: l1.misses >= 3000
// expect --memory sram: passes.tile == 0
#include "../bench.h"

void kernel(int to[restrict 60][60], const int from[restrict 60][60]) {
  for (int row = 0; row < 60; row++)
    for (int col = 0; col < 60; col++)
      to[row][col] = from[col][row];
}

int main(void) {
  static int to[60][60], from[60][60];
  FILL(from, int, 100000);
  kernel(to, from);
  SHOW(to);
}
