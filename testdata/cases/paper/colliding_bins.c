// Addresses known only at run time are checked then, and stay right even when they all collide.
// expect --memory sram: static.address_checks >= 1
// cosim --memory sram
// cosim
#include "../bench.h"

void kernel(unsigned *restrict bins, const int *restrict keys) {
  for (int i = 0; i < 200; i++)
    bins[keys[i]] = bins[keys[i]] * 5 + i;
}

int main(void) {
  static unsigned bins[64];
  static int keys[200];
  for (unsigned spread = 1; spread <= 64; spread *= 4) {
    FILL(keys, int, spread);
    kernel(bins, keys);
    SHOW(bins);
  }
}
