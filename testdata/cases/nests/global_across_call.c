// The callee writes another global, so the load of `gain` still leaves the loop.
// expect: loads <= 510
#include "../bench.h"

int gain = 3, clipped;

static int clip(int value) {
  if (value <= 2000)
    return value;
  clipped = 1;
  return 2000;
}

void kernel(int *restrict samples) {
  for (int i = 0; i < 500; i++)
    samples[i] = clip(samples[i] * gain);
}

int main(void) {
  static int samples[500];
  FILL(samples, int, 1000);
  kernel(samples);
  SHOW(samples);
  printf("%d\n", clipped);
}
