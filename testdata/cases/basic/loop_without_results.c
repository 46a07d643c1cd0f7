// Nothing uses what the loop computes, and it may not end: the call must wait for it all the same.
#include "../bench.h"

int finished;

void kernel(unsigned short x, unsigned short step) {
  while (1) {
    if (!x)
      break;
    x += step;
  }
  finished++;
}

int main(void) {
  kernel(65536 - 1000, 2);
  kernel(0, 2);
  printf("%d\n", finished);
}
