// A memory that no loop with lanes uses gets no banks. A search for them would have no bound,
// since a pointer argument may span the whole address space.
// expect -O1 --memory sram --unroll 2: passes.lanes == 1
#include "../bench.h"

void kernel(const int *restrict in, int *restrict out, int n) {
  int first = in[0] + in[n];
  for (int i = 0; i < n; i++) out[i] = first + i;
}

int main(void) {
  int in[9], out[8];
  FILL(in, int, 100);
  kernel(in, out, 8);
  SHOW(out);
  return 0;
}
