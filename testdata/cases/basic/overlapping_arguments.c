// Pointer arguments without restrict may overlap, and a loop may run zero times.
// expect: calls == 6
// cosim
// cosim --jitter 7
#include "../bench.h"

void kernel(unsigned *to, const unsigned *from, int n) {
  for (int i = 0; i < n; i++)
    to[i] = from[i] * 3 + 1;
}

int main(void) {
  static unsigned a[64], b[64];
  FILL(a, unsigned, 1000);
  kernel(b, a, 64);
  kernel(a + 1, a, 63);
  kernel(a, a + 5, 59);
  kernel(b, b, 1);
  kernel(0, 0, 0);
  kernel(a, b, -3);
  SHOW(a);
  SHOW(b);
}
