// No iteration updates the cell, so it is neither loaded nor stored.
// expect: loads == 50
// expect: stores == 0
#include "../bench.h"

void kernel(unsigned *restrict sum, const unsigned *restrict from, int n) {
  for (int i = 0; i < n; i++)
    if (from[i] > 5000)
      *sum += from[i];
}

int main(void) {
  static unsigned b[256];
  FILL(b, unsigned, 1000);
  kernel(0, b, 50);
  SHOW(b);
}
