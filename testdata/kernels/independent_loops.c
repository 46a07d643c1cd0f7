// Loops that share nothing run at the same time.
#include "../cases/bench.h"

int kernel(const int *restrict a, int *restrict b, const short *restrict c, int n, int m) {
  int largest = 0, odd = 0;
  for (int i = 0; i < n; i++)
    largest = a[i] > largest ? a[i] : largest;
  for (int i = 0; i < m; i++)
    b[i] = i * i;
  for (int i = n - 1; i >= 0; i--)
    odd += c[i] & 1;
  return largest + odd;
}

int main(void) {
  static int a[1000], b[900];
  static short c[1000];
  FILL(a, int, 100000);
  FILL(c, short, 1000);
  printf("%d\n", kernel(a, b, c, 1000, 900));
  SHOW(b);
}
