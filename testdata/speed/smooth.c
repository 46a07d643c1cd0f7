// Floating-point and regular: a three-point stencil, to and fro between two arrays.
#include "../cases/bench.h"

enum { N = 2000 };

void kernel(float a[restrict N], float b[restrict N], int rounds) {
  for (int round = 0; round < rounds; round++) {
    for (int i = 1; i < N - 1; i++)
      b[i] = (a[i - 1] + a[i] + a[i + 1]) * 0.333f;
    for (int i = 1; i < N - 1; i++)
      a[i] = b[i] + 1.0f;
  }
}

int main(void) {
  static float a[N], b[N];
  FILL(a, float, 100);
  kernel(a, b, 520);
  SHOW(a);
}
