// A dot product, one array read backwards: the loop starts an iteration every cycle.
// expect --memory sram: cycles >= 1000
// expect --memory sram: cycles <= 1030
// expect --memory sram: loads == 2000
// expect --memory sram: stores == 0
// expect --memory sram: static.loads == 2
// expect --memory sram: static.stores == 0
// expect --memory sram: static.token_edges == 0
// expect --memory sram: static.token_generators == 0
// expect --memory sram: static.address_checks == 0
// expect -O0 --memory sram: static.token_edges == 3
// expect -O0 --memory sram: static.token_generators == 1
// cosim --memory sram
// cosim --engine verilator
#include "../bench.h"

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
