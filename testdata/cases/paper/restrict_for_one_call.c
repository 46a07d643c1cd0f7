// An inlined helper's restrict holds within one call, not between the calls that a loop makes.
#include "../bench.h"

static void step(unsigned *restrict to, const unsigned *restrict from) { *to = *from * 3 + 1; }

void kernel(unsigned *a, int n) {
  for (int i = 0; i < n; i++)
    step(a + i + 1, a + i);
}

int main(void) {
  static unsigned a[40] = {7};
  kernel(a, 39);
  SHOW(a);
}
