// A matrix and its transpose applied in one sweep; every row updates all of `down`.
#include "../cases/bench.h"

void kernel(const int m[restrict 30][30], int down[restrict 30], int across[restrict 30],
            const int x[restrict 30], const int y[restrict 30]) {
  for (int row = 0; row < 30; row++)
    for (int col = 0; col < 30; col++) {
      down[col] += y[row] * m[row][col];
      across[row] += m[row][col] * x[col];
    }
}

int main(void) {
  static int m[30][30], down[30], across[30], x[30], y[30];
  FILL(m, int, 100);
  FILL(down, int, 100);
  FILL(across, int, 100);
  FILL(x, int, 100);
  FILL(y, int, 100);
  kernel(m, down, across, x, y);
  SHOW(down);
  SHOW(across);
}
