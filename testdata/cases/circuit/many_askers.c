// Several hundred loads share the queue, so its multiplexers are deep enough for Verilator to cut them up.
// cosim --engine verilator --set lsq.entries=4
#include "../bench.h"

#define FOUR(i) a[i] ^ a[i + 1] ^ a[i + 2] ^ a[i + 3]
#define SIXTEEN(i) FOUR(i) ^ FOUR(i + 4) ^ FOUR(i + 8) ^ FOUR(i + 12)
#define EIGHTY(i) SIXTEEN(i) ^ SIXTEEN(i + 16) ^ SIXTEEN(i + 32) ^ SIXTEEN(i + 48) ^ SIXTEEN(i + 64)

unsigned char a[240];

unsigned kernel(void) { return EIGHTY(0) ^ EIGHTY(80) ^ EIGHTY(160); }

int main(void) {
  FILL(a, unsigned char, 256);
  printf("%u\n", kernel());
}
