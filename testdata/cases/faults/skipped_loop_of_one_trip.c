// The innermost loop counts as one trip and no cycle. Taken as skipped, it must not seem slower,
// or the middle loop misses its interval while the outer one is timed.
#include <stdio.h>

int a[8] = {5, 3, 9, 1};

int kernel(int x, int y) {
  for (int i = 0; i < 2; i++) {
    int mask = a[i];
    for (int j = 0; j < 2; j++)
      if ((x &= mask) == 0)
        for (int k = 0; k < 2; k++) x ^= y;
  }
  return x;
}

int main(void) {
  printf("%d %d\n", kernel(77, 29), kernel(0, 5));
  return 0;
}
