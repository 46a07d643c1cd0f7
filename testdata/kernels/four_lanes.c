// Unrolled by four over banked memories, a loop finishes four elements a cycle; 999 leaves a remainder.
#include "../cases/bench.h"

void kernel(int *restrict y, const int *restrict x, int scale, int n) {
  for (int i = 0; i < n; i++)
    y[i] += scale * x[i];
}

int main(void) {
  static int x[1000], y[1000];
  FILL(x, int, 1000);
  FILL(y, int, 1000);
  kernel(y, x, 13, 999);
  SHOW(y);
}
