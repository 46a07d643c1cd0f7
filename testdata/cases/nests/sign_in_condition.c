// The condition proves that k is not negative, which must not make the condition itself seem always true.
// expect: passes.interchange >= 1
#include "../bench.h"

void kernel(int m[restrict 40][64], int k) {
  if ((long)k >= (long)(unsigned)k)
    for (int col = 0; col < 64; col++)
      for (int row = 0; row < 40; row++)
        m[row][col] += k;
}

int main(void) {
  static int m[40][64];
  kernel(m, 3);
  kernel(m, -1);
  SHOW(m);
}
