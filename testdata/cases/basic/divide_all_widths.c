// Signed and unsigned division and remainder on 8-, 16-, 32- and 64-bit operands.
// cosim --memory sram
#include <stdint.h>
#include <stdio.h>

void kernel(int64_t a, int64_t b, int64_t *out) {
  out[0] = (uint8_t)a / (uint8_t)b;
  out[1] = (int8_t)a % (int8_t)b;
  out[2] = (uint16_t)a % (uint16_t)b;
  out[3] = (int32_t)a / (int32_t)b;
  out[4] = a / b;
  out[5] = a % b;
  out[6] = (int64_t)((uint64_t)a / (uint64_t)b);
  out[7] = (a < 0 ? UINT32_MAX : 0u) / 7u;
}

int main(void) {
  static const int64_t top[] = {0, 200, -129, INT64_MAX, INT64_MIN + 1};
  static const int64_t bottom[] = {1, -1, 7, -100, 0x100000003};
  int64_t out[8];
  for (int i = 0; i < 5; i++) {
    for (int j = 0; j < 5; j++) {
      kernel(top[i], bottom[j], out);
      for (int k = 0; k < 8; k++)
        printf("%lld ", (long long)out[k]);
      printf("\n");
    }
  }
  return 0;
}
