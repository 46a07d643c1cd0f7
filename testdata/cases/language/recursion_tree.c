// Two recursive calls, and a local whose address the callees are given. The frames stay on the chip.
// expect: l1.accesses == 15
// cosim --memory sram
#include "../bench.h"

static void walk(const int *values, int at, int *total) {
  if (at >= 15)
    return;
  int below = values[at];
  walk(values, 2 * at + 1, &below);
  walk(values, 2 * at + 2, &below);
  *total = *total * 3 + below;
}

int kernel(const int *values) {
  int total = 0;
  walk(values, 0, &total);
  return total;
}

int main(void) {
  static int values[15];
  FILL(values, int, 100);
  printf("%d\n", kernel(values));
}
