// Small and integer, with timing that depends on the data: neighbours may meet in one bin.
#include "../cases/bench.h"

enum { N = 4000, BINS = 64 };

void kernel(unsigned bins[restrict BINS], const unsigned char keys[restrict N], int rounds) {
  for (int round = 0; round < rounds; round++)
    for (int i = 0; i < N; i++)
      bins[(keys[i] + (round & i)) % BINS] += i;
}

int main(void) {
  static unsigned bins[BINS];
  static unsigned char keys[N];
  FILL(keys, unsigned char, 256);
  kernel(bins, keys, 260);
  SHOW(bins);
}
