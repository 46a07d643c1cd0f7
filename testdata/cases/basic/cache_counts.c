// 16 KiB read twice: it overflows the 8 KiB L1 and fits the L2, so every miss can be counted by hand.
// expect -O2: l1.misses == 512
// expect -O2: l2.misses == 256
// expect -O2: tlb.misses == 4
#include "../bench.h"

unsigned kernel(const unsigned *a, int passes) {
  unsigned sum = 0;
  for (int pass = 0; pass < passes; pass++)
    for (int i = 0; i < 4096; i++)
      sum = (sum << 1 | sum >> 31) ^ a[i];
  return sum;
}

int main(void) {
  static _Alignas(4096) unsigned a[4096];
  FILL(a, unsigned, 100000);
  printf("%u\n", kernel(a, 2));
}
