// The iteration between may change the value.
// expect -O2: passes.carry-values == 0
#include "../bench.h"

void kernel(unsigned *a, const unsigned char *restrict marks, int n) {
  for (int i = 0; i < n; i++) {
    a[i + 2] = a[i] * 3 + i;
    if (marks[i])
      a[i + 1] = i;
  }
}

int main(void) {
  static unsigned a[52];
  static unsigned char marks[50];
  FILL(a, unsigned, 1000);
  FILL(marks, unsigned char, 2);
  kernel(a, marks, 50);
  SHOW(a);
}
