// Arrays of 1 GiB, one global and one on the heap, used from end to end.
#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 1 << 30, STRIDE = 1 << 20 };
unsigned char global[SIZE];

int kernel(unsigned char *block) {
  int sum = 0;
  for (int i = 0; i < SIZE; i += STRIDE)
    block[SIZE - 1 - i] = global[i] = i / STRIDE;
  for (int i = STRIDE; i < SIZE; i += STRIDE)
    sum += block[i - 1] * global[i];
  return sum;
}

int main(void) { printf("%d\n", kernel(malloc(SIZE))); }
