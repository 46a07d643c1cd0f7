// A promise frees the lanes of plain pointers from each other, and the next entry still waits for the last.
// expect --memory sram: static.address_checks == 0
// expect --memory sram: cycles <= 1030
// expect --memory sram --unroll 4: cycles <= 310
// cosim --memory sram --unroll 4
#include "../bench.h"

void kernel(int *to, const int *from, int n) {
  for (int pass = 0; pass < 4; pass++) {
#pragma omp simd
    for (int i = 0; i < n; i++)
      to[i] = from[i] + pass;
  }
}

int main(void) {
  static int a[250];
  FILL(a, int, 1000);
  kernel(a + 1, a + 1, 247);
  SHOW(a);
}
