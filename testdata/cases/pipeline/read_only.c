// A loop that only reads carries no token, and the store after it waits for its last load.
// expect -O2 --memory sram: static.token_generators == 0
// expect -O2 --memory sram: static.address_checks == 0
// expect -O2 --memory sram: cycles <= 230
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned k, int n) {
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += p[i] * k;
  p[n - 1] = 0;
  return sum;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  printf("%u\n", kernel(a, 7, 200));
  SHOW(a);
}
