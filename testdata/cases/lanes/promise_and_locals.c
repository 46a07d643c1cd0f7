// Each iteration has its own locals in C and shares them in the circuit, so they keep their order under a promise.
// The array declared before the loop is covered, and safelen promises no independence.
// expect --memory sram: passes.promises == 3
// cosim --memory sram --unroll 2 --jitter 3
#include "../bench.h"

static int pick(int x) {
  int choices[4];
  for (int k = 0; k < 4; k++)
    choices[k] = x * k;
  return choices[x & 3];
}

void kernel(int *restrict out, const int *restrict order, int n) {
  int shuffled[64];
#pragma clang loop vectorize(assume_safety)
  for (int i = 0; i < 64; i++) {
    int pair[2], x = order[i];
    pair[x & 1] = pick(x);
    pair[~x & 1] = out[i];
    shuffled[x] = pair[i & 1];
  }
#pragma omp simd safelen(2)
  for (int i = 2; i < n; i++)
    out[i] = out[i - 2] * 3 % 1001 + shuffled[i];
}

int main(void) {
  static int out[64], order[64];
  FILL(out, int, 1000);
  for (int i = 0; i < 64; i++)
    order[i] = i * 5 % 64;
  kernel(out, order, 64);
  SHOW(out);
}
