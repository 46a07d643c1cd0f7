// 30 x 30 matrix times vector: no idle cycle between rows.
#include "../cases/bench.h"

void kernel(int y[restrict 30], const int m[restrict 30][30], const int x[restrict 30]) {
  for (int row = 0; row < 30; row++) {
    int sum = 0;
    for (int col = 0; col < 30; col++)
      sum += m[row][col] * x[col];
    y[row] = sum;
  }
}

int main(void) {
  static int y[30], m[30][30], x[30];
  FILL(m, int, 100);
  FILL(x, int, 100);
  kernel(y, m, x);
  SHOW(y);
}
