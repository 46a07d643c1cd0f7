// The load runs only when the store did not.
// expect: loads == 25
// cosim
#include "../bench.h"

int kernel(int *p, int write, int value) {
  if (write)
    *p = value;
  return *p;
}

int main(void) {
  int cell = 1, sum = 0;
  for (int i = 0; i < 100; i++)
    sum += kernel(&cell, i % 4, i);
  printf("%d\n", sum);
}
