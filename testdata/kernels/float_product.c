// The adder's latency is hidden by working on other sums, never by reordering one sum.
#include "../cases/bench.h"

void kernel(float c[restrict 30][30], const float a[restrict 30][30], const float b[restrict 30][30],
            float scale, float keep) {
  for (int row = 0; row < 20; row++)
    for (int col = 0; col < 20; col++) {
      float sum = keep * c[row][col];
      for (int k = 0; k < 20; k++)
        sum += scale * a[row][k] * b[k][col];
      c[row][col] = sum;
    }
}

int main(void) {
  static float a[30][30], b[30][30], c[30][30];
  FILL(a, float, 100000);
  FILL(b, float, 100000);
  FILL(c, float, 100000);
  kernel(c, a, b, 0.37f, 1.1f);
  SHOW(c);
}
