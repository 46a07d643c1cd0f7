// An initial value says nothing once the program may write the object.
// expect: passes.fold-loads == 0
// expect: static.loads == 1
#include "../bench.h"

unsigned table[4] = {3, 5, 7, 11};

unsigned kernel(int i) {
  unsigned old = table[2];
  table[i] = 1;
  return old;
}

int main(void) {
  for (int i = 0; i < 4; i++)
    printf("%u\n", kernel(i));
  SHOW(table);
}
