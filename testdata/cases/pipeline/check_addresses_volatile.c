// Volatile accesses keep program order, whatever their addresses.
// expect: passes.check-addresses == 0
// expect: static.address_checks == 0
#include "../bench.h"

void kernel(volatile unsigned *to, const volatile unsigned *from, unsigned k, int n) {
  for (int i = 0; i < n; i++)
    to[i] = from[i] * k;
}

int main(void) {
  static unsigned a[256], b[256];
  FILL(a, unsigned, 1000);
  FILL(b, unsigned, 1000);
  kernel(a, b, 7, 50);
  SHOW(a);
  SHOW(b);
}
