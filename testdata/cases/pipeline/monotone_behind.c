// A filter in place: j rises only now and then, so no store reaches what is still to be read.
// expect -O2 --memory sram: static.address_checks == 0
// expect -O2 --memory sram: cycles <= 220
#include "../bench.h"

int kernel(unsigned *a, int n) {
  int j = 0;
  for (int i = 0; i < n; i++)
    if (a[i] & 1)
      a[j++] = a[i] * a[i];
  return j;
}

int main(void) {
  static unsigned a[200];
  FILL(a, unsigned, 1000);
  printf("%d\n", kernel(a, 200));
  SHOW(a);
}
