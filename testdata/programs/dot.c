// A dot product, one array read backwards: the loop starts an iteration every cycle.
#include "bench.h"

int kernel(const int *restrict samples, const int *restrict taps) {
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
