// A loop's token follows its store, even where a load of constants comes after that.
// cosim -O0
#include "../bench.h"

static const int table[4] = {3, 1, 4, 1};

int kernel(int *p, int *q, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    q[0] = q[16] + 1;
    sum += table[i & 3];
  }
  p[0] = 7;
  return sum;
}

int main(void) {
  static int a[32];
  printf("%d\n", kernel(a, a, 2));
  SHOW(a);
}
