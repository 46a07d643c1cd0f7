// Plain pointers that might overlap, and do not: address checks keep the loop at full speed.
// expect --memory sram: cycles <= 1030
#include "../bench.h"

void kernel(int *to, const int *from, int factor, int n) {
  for (int i = 0; i < n; i++)
    to[i] = from[i] * factor;
}

int main(void) {
  static int from[1000], to[1000];
  FILL(from, int, 1000);
  kernel(to, from, 9, 1000);
  SHOW(to);
}
