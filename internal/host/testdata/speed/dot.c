// The tightest loop that native code has.
#include <stdio.h>

unsigned x[4096], y[4096];

unsigned kernel(const unsigned *a, const unsigned *b, int n) {
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

int main(void) {
  for (int i = 0; i < 4096; i++)
    x[i] = y[i] = i * i;
  for (int round = 0; round < 8000; round++)
    x[round % 4096] = kernel(x, y, 4096);
  printf("%u\n", x[9]);
}
