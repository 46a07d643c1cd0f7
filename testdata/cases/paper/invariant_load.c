// A loop-invariant load runs once, and not at all when the loop does not.
// expect: loads == 501
// expect --memory sram: cycles <= 560
#include "../bench.h"

int a[500];

void kernel(const int *restrict step, int n) {
  for (int i = 0; i < n; i++)
    a[i] += *step;
}

int main(void) {
  int step = 3;
  FILL(a, int, 100);
  kernel(&step, 500);
  kernel(0, 0);
  SHOW(a);
}
