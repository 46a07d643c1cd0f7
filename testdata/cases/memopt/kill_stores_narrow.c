// A byte does not overwrite a word.
// expect: passes.kill-stores == 0
// expect: stores == 8
#include "../bench.h"

void kernel(unsigned *p, unsigned x) {
  *p = 0x01020304;
  *(unsigned char *)p = x;
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  for (int i = 0; i < 4; i++)
    kernel(a + i, i);
  SHOW(a);
}
