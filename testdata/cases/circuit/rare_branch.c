// Only the 1 iteration in 50 that divides waits for the divider.
// expect --memory sram --latency div=20: cycles <= 740
// cosim --memory sram --latency div=20
#include "../bench.h"

unsigned kernel(const unsigned *steps) {
  unsigned level = 1;
  for (int i = 0; i < 500; i++)
    level = steps[i] % 50 == 7 ? level / steps[i] : level + steps[i];
  return level;
}

int main(void) {
  static unsigned steps[500];
  for (int i = 0; i < 500; i++)
    steps[i] = i;
  printf("%u\n", kernel(steps));
}
