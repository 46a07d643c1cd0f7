// p is put back to its first value after each use, so its stores are known to miss the load.
// expect -O2 --memory sram: static.address_checks == 0
// expect -O2 --memory sram: static.loads == 1
// expect -O2 --memory sram: loads == 1
#include "../bench.h"

void kernel(unsigned *a, int n) {
  unsigned *p = a;
  for (int i = 0; i < n; i++) {
    unsigned x = p[2];
    if (i & 1) {
      *p++ = x * i;
      *p++ = x + i;
      p = a;
    }
  }
}

int main(void) {
  static unsigned a[3] = {1, 2, 3};
  kernel(a, 20);
  SHOW(a);
}
