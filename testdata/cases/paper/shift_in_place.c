// Of this function's four loads and three stores, three loads and one store are needed.
// expect: static.loads == 3
// expect: static.stores == 1
// expect -O0: static.stores == 3
#include "../bench.h"

void kernel(unsigned *p, unsigned a[], int i) {
  if (p)
    a[i] += *p;
  else
    a[i] = 1;
  a[i] <<= a[i + 1];
}

int main(void) {
  unsigned a[8] = {5, 1, 2, 3, 4, 1, 2, 3}, outside = 9;
  kernel(&outside, a, 0);
  kernel(0, a, 2);
  kernel(&a[4], a, 4);
  kernel(&a[7], a, 6);
  SHOW(a);
}
