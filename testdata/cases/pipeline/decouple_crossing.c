// Streams that travel opposite ways meet at every distance.
// expect: passes.decouple == 0
#include "../bench.h"

void kernel(unsigned *p, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    p[n - i] = p[i] * k + 1;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    kernel(a, 7, 50 + i);
  SHOW(a);
}
