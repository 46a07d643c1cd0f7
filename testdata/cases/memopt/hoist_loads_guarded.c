// The load never runs in the program, so it may not run before the loop.
// expect: loads == 50
#include "../bench.h"

unsigned kernel(const unsigned *keys, const unsigned *rare, int n) {
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    if (keys[i] > 5000)
      sum += *rare;
  return sum;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  printf("%u\n", kernel(a, 0, 50));
  SHOW(a);
}
