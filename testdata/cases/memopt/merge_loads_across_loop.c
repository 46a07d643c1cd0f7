// The second a[0] depends on a loop that uses the first, so they cannot become one load. The loop's
// own loads are merged in the same sweep, which must not hide what it uses.
// expect -O1: passes.merge-loads >= 2
// expect -O1: static.loads == 3
#include "../bench.h"

int kernel(const int *a, const int *b, int c, int n) {
  int x = c ? a[0] : 1, s = 0;
  for (int i = 0; i < n; i++) {
    s += b[i] * x;
    if (s & 1)
      s += b[i];
  }
  return s > 5 ? s + a[0] : s;
}

int main(void) {
  int a[1] = {3}, b[4] = {1, 2, 3, 4};
  for (int i = 0; i < 4; i++)
    printf("%d\n", kernel(a, b, i & 1, 1 + 3 * (i / 2)));
}
