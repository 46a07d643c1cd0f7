// An iteration that skips its store leaves the next to load from memory.
// expect: loads >= 25
#include "../bench.h"

void kernel(unsigned *p, int n) {
  for (int i = 0; i < n; i++) {
    unsigned next = p[i] * 3 + i;
    if (i & 1)
      p[i + 1] = next;
  }
}

int main(void) {
  static unsigned a[256];
  FILL(a, unsigned, 1000);
  kernel(a, 50);
  SHOW(a);
}
