// 30 x 30 x 30 integer product.
#include "../cases/bench.h"

void kernel(int c[restrict 30][30], const int a[restrict 30][30], const int b[restrict 30][30]) {
  for (int row = 0; row < 30; row++)
    for (int col = 0; col < 30; col++) {
      int sum = 0;
      for (int k = 0; k < 30; k++)
        sum += a[row][k] * b[k][col];
      c[row][col] = sum;
    }
}

int main(void) {
  static int a[30][30], b[30][30], c[30][30];
  FILL(a, int, 10);
  FILL(b, int, 10);
  kernel(c, a, b);
  SHOW(c);
}
