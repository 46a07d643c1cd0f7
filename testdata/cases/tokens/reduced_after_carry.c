// The first store must follow earlier iterations of the load, and takes its token since it needs its value anyway.
// That implies the edge from the load to the second store.
#include "../bench.h"

void kernel(unsigned *a, int k, int n) {
  for (int i = 0; i < n; i++) {
    a[i] = a[i + 1] * 3;
    a[k] = i;
  }
}

int main(void) {
  static unsigned a[41];
  FILL(a, unsigned, 1000);
  kernel(a, 20, 40);
  SHOW(a);
}
