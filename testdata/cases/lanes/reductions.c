// A sum, a conditional count and a maximum keep one operator each on their recurrences. The offset chooses the bank at run time.
// expect --memory sram: cycles <= 150
// cosim --memory sram
#include "../bench.h"

int kernel(const int *a, int offset, int n) {
  int sum = 0, odd = 0, most = -1;
#pragma unroll 8
  for (int i = 0; i < n; i++) {
    sum += a[i + offset];
    if (a[i + offset] & 1)
      odd++;
    if (a[i + offset] > most)
      most = a[i + offset];
  }
  return sum ^ odd << 20 ^ most << 10;
}

int main(void) {
  static int a[1000];
  FILL(a, int, 1000);
  printf("%d\n", kernel(a, 3, 995));
}
