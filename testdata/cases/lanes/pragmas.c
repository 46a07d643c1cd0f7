// A bare pragma flattens its loop, nounroll keeps one from --unroll, and a step known only at run time still gets lanes.
// expect -O1: passes.lanes == 1
// expect -O1 --unroll 2: passes.lanes == 3
// expect -O1: static.loads == 8
#include "../bench.h"

int kernel(int *restrict out, const int *restrict in, int n, int step) {
  for (int i = 0; i < n; i++) {
    int sum = 0;
#pragma unroll
    for (int k = 0; k < 6; k++)
      sum += in[i + k] << k;
    out[i] = sum;
  }
#pragma nounroll
  for (int i = 0; i < 3; i++)
    out[i] ^= i;
  int i, last = 0;
  for (i = 1; i < n; i += step)
    last = last / 2 + in[i];
  return last + i;
}

int main(void) {
  static int in[40], out[40];
  FILL(in, int, 1000);
  for (int step = 1; step < 4; step++)
    printf("%d\n", kernel(out, in, 31, step));
  SHOW(out);
}
