// The first store runs only when the second will not.
// expect: stores == 100
#include "../bench.h"

void kernel(int *p, int again, int value) {
  *p = value;
  if (again)
    *p = -value;
}

int main(void) {
  int cell, sum = 0;
  for (int i = 0; i < 100; i++) {
    kernel(&cell, i % 3, i);
    sum += cell;
  }
  printf("%d\n", sum);
}
