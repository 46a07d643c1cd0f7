// The load reaches the store only through a register, an iteration later. That too is a recurrence worth a check.
// expect -O2 --memory sram --latency fadd=6,fmul=4: cycles <= 400
#include "../bench.h"

void kernel(float *restrict a, int n, int sweeps) {
  for (int sweep = 0; sweep < sweeps; sweep++) {
    float last = 0;
    for (int i = 2; i < n; i++) {
      a[i - 2] = last * 0.5f + 1;
      last = a[i] * 0.25f + 2;
    }
  }
}

int main(void) {
  static float a[100];
  FILL(a, float, 1000);
  kernel(a, 100, 3);
  kernel(a, 4, 3);
  SHOW(a);
}
