// One slice of `a` is reused by every j, and it is spread over more pages than the TLB maps.
// expect --disable interchange,tile: passes.pack >= 1
// expect --disable interchange,tile --disable pack: passes.pack == 0
// expect --set tlb.entries=8 --disable interchange,tile: tlb.misses <= 60
// expect --set tlb.entries=8 -O2: tlb.misses >= 200
#include "../bench.h"

void kernel(int c[restrict 2][8], const int a[restrict 16][12][80], const int b[restrict 8][16][12]) {
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 8; j++)
      for (int k = 0; k < 16; k++)
        for (int l = 0; l < 12; l++)
          c[i][j] += a[k][l][i] * b[j][k][l];
}

int main(void) {
  static int c[2][8], a[16][12][80], b[8][16][12];
  FILL(a, int, 100);
  FILL(b, int, 100);
  kernel(c, a, b);
  SHOW(c);
}
