// Fission leaves two loops over one k, and the first is then interchanged with j while the second stays inside it.
// expect --memory sram --latency fadd=6,fmul=4: passes.interchange >= 1
#include "../bench.h"

void kernel(float x[restrict 20], float y[restrict 20], const float m[restrict 20][20]) {
  for (int j = 0; j < 20; j++) {
    for (int k = 0; k < j; k++) {
      x[j] -= m[j][k] * x[k];
      y[k] += m[k][j];
    }
    x[j] *= y[j] * 0.001f;
  }
}

int main(void) {
  static float x[20], y[20], m[20][20];
  FILL(x, float, 100);
  FILL(y, float, 100);
  FILL(m, float, 3);
  kernel(x, y, m);
  SHOW(x);
  SHOW(y);
}
