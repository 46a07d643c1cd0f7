// -O0 only keeps accesses in program order; it is not slowed in any other way.
// expect -O0 --memory sram: cycles <= 1030
#include "../bench.h"

int kernel(const int *restrict a, const int *restrict b) {
  int sum = 0;
  for (int i = 0; i < 1000; i++)
    sum += a[i] * b[i];
  return sum;
}

int main(void) {
  static int a[1000], b[1000];
  FILL(a, int, 100);
  FILL(b, int, 100);
  printf("%d\n", kernel(a, b));
}
