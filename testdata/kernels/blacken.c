// Dark pixels are cleared in three planes.
#include "../cases/bench.h"

void kernel(int r[restrict 1000], int g[restrict 1000], int b[restrict 1000], int darkest) {
  for (int i = 0; i < 1000; i++)
    if (r[i] + g[i] + b[i] <= darkest)
      r[i] = g[i] = b[i] = 0;
}

int main(void) {
  static int r[1000], g[1000], b[1000];
  FILL(r, int, 100);
  FILL(g, int, 100);
  FILL(b, int, 100);
  kernel(r, g, b, 83);
  SHOW(r);
  SHOW(g);
  SHOW(b);
}
