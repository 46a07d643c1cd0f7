// j may rise faster than i, and then a store reaches what is still to be read.
#include "../bench.h"

int kernel(unsigned *a, int n) {
  int j = 0;
  for (int i = 0; i < n; i++)
    if (a[i] & 1)
      a[j] = a[i] * a[i] >> 3, j += 2;
  return j;
}

int main(void) {
  static unsigned a[400];
  FILL(a, unsigned, 1000);
  a[0] = a[1] = a[2] = 99;
  printf("%d\n", kernel(a, 200));
  SHOW(a);
}
