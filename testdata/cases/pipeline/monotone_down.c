// A pointer that only falls never meets an earlier iteration.
// expect -O2 --memory sram: static.token_generators == 0
// expect -O2 --memory sram: static.address_checks == 0
#include "../bench.h"

void kernel(unsigned *restrict p, const unsigned *restrict gaps, unsigned k, int n) {
  for (int i = 0; i < n; i++) {
    *p = *p * k + 1;
    p -= (gaps[i] & 1) + 1;
  }
}

int main(void) {
  static unsigned a[256], b[256];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  kernel(a + 255, b, 7, 100);
  SHOW(a);
  SHOW(b);
}
