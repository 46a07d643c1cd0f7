// Lanes keep neighbours' elements in registers, as one lane does, and a sum of eight lanes has one adder on its recurrence.
// expect --memory sram: loads <= 1230
// expect --memory sram: cycles <= 70
#include "../bench.h"

int kernel(short *restrict out, const short *restrict in, const short *restrict taps,
           const unsigned char *restrict a, const unsigned char *restrict b, int n) {
#pragma unroll 4
  for (int i = 0; i < n; i++) {
    int sum = 0;
#pragma unroll
    for (int k = 0; k < 4; k++)
      sum += taps[k] * in[i + k];
    out[i] = sum >> 4;
  }
  int distance = 0;
#pragma unroll 8
  for (int i = 0; i < 2 * n; i++)
    distance += a[i] > b[i] ? a[i] - b[i] : b[i] - a[i];
  return distance;
}

int main(void) {
  static short out[240], in[243], taps[4];
  static unsigned char a[480], b[480];
  FILL(in, short, 1000);
  FILL(taps, short, 100);
  FILL(a, unsigned char, 256);
  FILL(b, unsigned char, 256);
  printf("%d\n", kernel(out, in, taps, a, b, 239));
  SHOW(out);
}
