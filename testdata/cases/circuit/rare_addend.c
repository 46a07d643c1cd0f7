// An iteration that adds 0 or multiplies by 1 does not wait for the unit, and yet a NaN turns quiet and -0 + 0 is +0.
// expect --memory sram --latency fadd=6,fmul=4: cycles <= 800
// cosim --memory sram
#include "../bench.h"
#include <string.h>

void kernel(float *restrict totals, const float *restrict x, int n) {
  float plus = totals[0], minus = totals[0], less = totals[0], more = totals[0], product = totals[0];
  for (int i = 0; i < n; i++) {
    int counts = x[i] > 49;
    plus += counts ? x[i] : 0.0f;
    minus = (counts ? x[i] : -0.0f) + minus;
    less -= counts ? x[i] : 0.0f;
    more -= !counts ? -0.0f : x[i];
    product *= counts ? x[i] : 1.0f;
  }
  totals[0] = plus, totals[1] = minus, totals[2] = less, totals[3] = more, totals[4] = product;
}

int main(void) {
  static const unsigned starts[] = {0x3fc00000, 0x80000000, 0, 0x7f800001, 0xffc00002, 0x7f800000};
  static float totals[5], x[500];
  for (int i = 0; i < 500; i++)
    x[i] = i % 51;
  for (int t = 0; t < 6; t++) {
    memcpy(totals, starts + t, sizeof(float));
    kernel(totals, x, t ? 3 : 500);
    SHOW(totals);
  }
}
