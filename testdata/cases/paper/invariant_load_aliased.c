// Without restrict the pointer may lie inside the array, and its value changes mid-loop.
// expect --disable version: passes.hoist-loads == 0
// cosim --memory sram
#include "../bench.h"

int a[100];

void kernel(const int *step) {
  for (int i = 0; i < 100; i++)
    a[i] += *step;
}

int main(void) {
  int step = 3;
  FILL(a, int, 100);
  kernel(&step);
  kernel(&a[40]);
  SHOW(a);
}
