// The callee may be given the object that is then loaded.
// expect -O1: static.token_edges >= 1
#include "../bench.h"

unsigned left[4], right[4] = {1, 2, 3, 4};

static void set(unsigned *p, int i) { p[i] = 9; }

unsigned kernel(int i, int j) {
  set(i & 1 ? left : right, i);
  return right[j];
}

int main(void) {
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(i, 2));
  SHOW(left);
}
