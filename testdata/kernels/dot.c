// Dot product of 1,000.
#include "../cases/bench.h"

int kernel(const int samples[restrict 1000], const int taps[restrict 1000]) {
  int sum = 0;
  for (int i = 0; i < 1000; i++)
    sum += taps[i] * samples[999 - i];
  return sum;
}

int main(void) {
  static int samples[1000], taps[1000];
  FILL(samples, int, 100);
  FILL(taps, int, 100);
  printf("%d\n", kernel(samples, taps));
}
