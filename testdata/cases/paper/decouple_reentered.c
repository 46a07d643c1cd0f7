// A decoupled loop entered again and again, for fewer and for more iterations than its distance.
// cosim --memory sram
// cosim
#include "../bench.h"

void kernel(unsigned *a, const unsigned char *restrict lengths) {
  for (int round = 0; round < 40; round++)
    for (int i = 0; i < lengths[round]; i++)
      if (a[i] & 3)
        a[i + 5] = a[i] * 3 + a[i + 7] + round;
}

int main(void) {
  static unsigned a[32];
  static unsigned char lengths[40];
  FILL(a, unsigned, 1000);
  FILL(lengths, unsigned char, 14);
  kernel(a, lengths);
  SHOW(a);
}
