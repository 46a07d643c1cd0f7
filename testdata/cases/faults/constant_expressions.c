// Clang 14 leaves comparisons of addresses as constant expressions, and goes on computing with them.
#include "../bench.h"

int a[5];

int kernel(int x) {
  int less = (long)(&a[1] != &a[3]) < 2;
  double half = (double)(&a[1] != &a[4]) * 0.5;
  return x * less + ((&a[2] != &a[3]) + 40) * x + (int)(half * x) + ((&a[0] == &a[x]) ^ 6);
}

int main(void) {
  printf("%d %d\n", kernel(0), kernel(4));
  return 0;
}
