// One rare store is enough to order the iterations.
// expect -O2 --disable check-addresses: static.token_generators >= 1
#include "../bench.h"

unsigned kernel(unsigned *p, unsigned k, int n) {
  unsigned sum = 0;
  for (int i = 0; i < n; i++) {
    sum += p[i];
    if (sum % 8 == 0)
      p[i + (sum >> 3 & 3)] = sum * k;
  }
  return sum;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  printf("%u\n", kernel(a, 7, 200));
  SHOW(a);
}
