// Each nest would gain from interchange or fusion, and a dependence forbids it. Only reversing its rows frees the first.
// The last two loops may fuse only behind a test of their pointers, which fails here.
// expect --disable skew,version,reverse: passes.interchange == 0
// expect --disable skew,version,reverse: passes.tile == 0
// expect --disable skew,version,reverse: passes.fuse == 0
// expect: passes.reverse >= 1
#include "../bench.h"

void kernel(unsigned m[restrict 64][64], unsigned *restrict a, unsigned *restrict b, unsigned *maybe_a,
            unsigned *maybe_b) {
  for (int col = 1; col < 64; col++)
    for (int row = 0; row < 63; row++)
      m[row][col] = m[row + 1][col - 1] * 3 + row;
  for (int i = 1; i < 300; i++)
    a[i] += a[i - 1];
  for (int i = 1; i < 300; i++)
    b[i] = b[i - 1] + a[299 - i];
  for (int i = 0; i < 200; i++)
    maybe_a[i] += 7;
  for (int i = 0; i < 200; i++)
    maybe_b[i] *= 3;
}

int main(void) {
  static unsigned m[64][64], a[300], b[300], c[300];
  FILL(m, unsigned, 1000);
  FILL(a, unsigned, 1000);
  FILL(c, unsigned, 1000);
  kernel(m, a, b, c, c + 9);
  SHOW(m);
  SHOW(b);
  SHOW(c);
}
