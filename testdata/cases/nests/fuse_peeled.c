// With its first iteration peeled, the first loop matches the second.
// expect: passes.fuse >= 1
// expect --disable fuse: passes.fuse == 0
// expect: passes.peel >= 1
// expect --disable peel: passes.peel == 0
// expect --set l1.size=1024: l1.misses <= 140
// expect --set l1.size=1024 --disable peel: l1.misses >= 180
#include "../bench.h"

void kernel(int *restrict a, int *restrict b, int n) {
  for (int i = 2; i <= n; i++)
    b[i] += b[2];
  for (int i = 3; i <= n; i++)
    a[i] += b[i];
}

int main(void) {
  static int a[1001], b[1001];
  FILL(a, int, 1000);
  FILL(b, int, 1000);
  kernel(a, b, 1000);
  kernel(a, b, 2);
  kernel(a, b, 1);
  SHOW(a);
  SHOW(b);
}
