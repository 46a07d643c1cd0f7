// An invariant test hides a nest that can be interchanged behind one that cannot.
// expect --disable reverse: passes.unswitch >= 1
// expect --disable reverse --disable unswitch: passes.unswitch == 0
// expect: l1.misses <= 300
// expect --disable unswitch,skew,reverse: passes.interchange == 0
#include "../bench.h"

void kernel(unsigned m[64][64], int diagonal) {
  for (int col = 1; col < 64; col++)
    for (int row = 0; row < 63; row++)
      if (diagonal)
        m[row][col] += m[row + 1][col - 1];
      else
        m[row][col] += col;
}

int main(void) {
  static unsigned m[64][64];
  FILL(m, unsigned, 1000);
  kernel(m, 0);
  SHOW(m);
}
