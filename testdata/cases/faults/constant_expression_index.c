// An index that is computed from an address is a constant expression, in an instruction and in another such expression.
#include "../bench.h"

_Alignas(16) int a[4] = {3, 5, 7, 9};

int kernel(int *p) { return p[((unsigned long)&a[1] - (unsigned long)a) / 2] + a[(long)&a[3] - (long)&a[2] - 1] + p[(long)&a[1] & 3]; }

int main(void) {
  printf("%d\n", kernel(a));
  return 0;
}
