// A distance that is an argument may be 1, 0 or negative.
// expect: passes.decouple == 0
#include "../bench.h"

void kernel(unsigned *p, int distance, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    p[i + distance] = p[i] * k + 1;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    kernel(a + 8, i - 1, 7, 50);
  SHOW(a);
}
