// A load of constant data at a constant address is its value.
// expect -O1: passes.fold-loads >= 1
// expect --disable fold-loads: passes.fold-loads == 0
// expect -O1: static.loads == 0
#include "../bench.h"

const unsigned table[4] = {3, 5, 7, 11};

static unsigned get(const unsigned *p, int i) { return p[i]; }

unsigned kernel(unsigned x) {
  return x * get(table, 2);
}

int main(void) {
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(i));
}
