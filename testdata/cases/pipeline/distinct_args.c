// With --distinct-args plain pointers need neither tokens nor checks.
// expect -O2 --distinct-args --memory sram: static.token_generators == 0
// expect -O2 --distinct-args --memory sram: static.address_checks == 0
// expect -O2 --distinct-args --memory sram: cycles <= 230
// expect -O2 --memory sram: static.address_checks >= 1
#include "../bench.h"

void kernel(unsigned *to, const unsigned *from, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    to[i] = from[i] * k;
}

int main(void) {
  static unsigned a[256], b[256];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  kernel(a, b, 7, 200);
  SHOW(a);
  SHOW(b);
}
