// Each volatile store happens.
// expect: passes.kill-stores == 0
// expect: stores == 2
#include "../bench.h"

void kernel(volatile unsigned *p) {
  *p = 1;
  *p = 2;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a);
  SHOW(a);
}
