// The kernel that docs/tuning.md tunes: it mixes two signals, and returns a checksum of the result.
#include <stdio.h>

#define N 1000

unsigned mix(unsigned *out, const unsigned *left, const unsigned *right, const unsigned *gain) {
  unsigned sum = 0;
  for (int i = 0; i < N; i++) {
    out[i] = left[i] * gain[i] + right[i];
#ifdef LATE_MODULO
    sum += out[i];
#else
    sum = (sum + out[i]) % 65521;
#endif
  }
  return sum % 65521;
}

int main(void) {
  static unsigned out[N], left[N], right[N], gain[N];
  for (int i = 0; i < N; i++)
    left[i] = i % 251, right[i] = i % 241, gain[i] = i % 16;
  printf("%u\n", mix(out, left, right, gain));
}
