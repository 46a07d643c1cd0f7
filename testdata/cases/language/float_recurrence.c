// A sum of floats keeps its order, so each iteration waits for the adder's stages.
// expect --memory sram --latency fadd=6: cycles >= 600
// cosim --memory sram --latency fadd=6,fmul=4
// cosim --latency fadd=0,fmul=1 --jitter 3
#include "../bench.h"

float kernel(const float *a, const float *b, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

int main(void) {
  float a[100], b[100];
  for (int i = 0; i < 100; i++) {
    a[i] = draw(1000) / 7.0f;
    b[i] = draw(1000) / 3.0f - 150;
  }
  float sum = kernel(a, b, 100);
  SHOW(sum);
}
