// Three divisions that follow each other round a recurrence take turns at one divider.
// expect --memory sram --latency div=16: passes.share-units == 2
// expect --memory sram --latency div=16: cycles <= 2510
// cosim --memory sram --latency div=16
#include "../bench.h"

unsigned kernel(unsigned x, unsigned p, unsigned q, unsigned r) {
  for (int i = 0; i < 50; i++)
    x = ((x / p ^ 0x5a5a5a5a) / q ^ 0x6b6b6b6b) / r ^ 0x7c7c7c7c;
  return x;
}

int main(void) { printf("%u\n", kernel(123456789, 3, 5, 7)); }
