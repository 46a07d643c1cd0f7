// a[i + 3] is read three iterations before it is overwritten: a token generator bounds the slip.
// expect -O2 --memory sram: cycles <= 1030
// expect -O2 --memory sram: passes.decouple >= 1
// expect -O2 --memory sram: static.address_checks == 0
// expect -O2 --memory sram: static.token_generators >= 1
// cosim --memory sram
#include "../bench.h"

int kernel(int *restrict a, const int *restrict b, int factor, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    a[i] = b[i] * factor;
    sum += a[i + 3];
  }
  return sum;
}

int main(void) {
  static int a[1003], b[1000];
  FILL(a, int, 100);
  FILL(b, int, 100);
  printf("%d\n", kernel(a, b, 7, 1000));
  SHOW(a);
}
