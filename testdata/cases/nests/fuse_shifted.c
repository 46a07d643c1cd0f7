// Two loops over the same elements, numbered differently: normalised and fused, `a` is read once.
// expect: passes.normalize >= 1
// expect --disable normalize: passes.normalize == 0
// expect: loads <= 2004
// expect --disable fuse: loads == 3000
#include "../bench.h"

void kernel(int *restrict a, int *restrict b, int bias, int n) {
  for (int i = 1; i <= n; i++)
    a[i] += bias;
  for (int i = 2; i <= n + 1; i++)
    b[i] += a[i - 1];
}

int main(void) {
  static int a[1002], b[1002];
  FILL(a, int, 1000);
  FILL(b, int, 1000);
  kernel(a, b, 5, 1000);
  SHOW(a);
  SHOW(b);
}
