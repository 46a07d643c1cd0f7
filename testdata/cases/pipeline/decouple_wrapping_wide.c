// x is large, and yet the store lies only two elements ahead of the load, since size_t wraps.
#include <stddef.h>

#include "../bench.h"

void kernel(unsigned *a, long x) {
  if (x > 1000)
    for (size_t i = 0; i < 30; i++)
      a[(size_t)x * 2 + i + 4] = a[i] * a[i] + 1;
}

int main(void) {
  static unsigned a[32];
  FILL(a, unsigned, 1000);
  kernel(a, 0x7fffffffffffffff);
  SHOW(a);
}
