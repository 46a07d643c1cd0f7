// The innermost loop counts as one trip and no cycle. Taken as skipped, it must not seem slower,
// or the middle loop misses its interval while the outer one is timed.
#include "../bench.h"

int kernel(int x, int y, int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if ((x &= y + i) != 0)
        for (int k = 0; k < 2; k++) x ^= y + k;
  return x;
}

int main(void) {
  printf("%d %d\n", kernel(77, 29, 3), kernel(0, 5, 2));
  return 0;
}
