// Look-alikes of the rewrites: a possible alias in between, a narrower store, a volatile cell.
// expect: stores == 12
#include "../bench.h"

int kernel(int *p, int *q, volatile int *device) {
  *p = 1;
  int seen = *q;
  *p = 2;
  *q = 0x01020304;
  ((unsigned char *)p)[1] = 9;
  *device = seen;
  *device = *p;
  return *device + *q;
}

int main(void) {
  int a = 10, b = 20;
  volatile int device;
  printf("%x\n", kernel(&a, &b, &device));
  printf("%x\n", kernel(&a, &a, &device));
  printf("%x %x\n", a, b);
}
