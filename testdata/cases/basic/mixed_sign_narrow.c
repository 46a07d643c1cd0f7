// Integer promotion of signed and unsigned 8- and 16-bit values in sums, compares and selects.
#include <stdint.h>
#include <stdio.h>

void kernel(int8_t trim, uint16_t raw, int32_t *out) {
  uint8_t low = (uint8_t)raw;
  out[0] = (trim | 0x2100) + raw;
  out[1] = (low > 3) - (uint8_t)(trim + low);
  out[2] = trim < (low & 0xc0);
  out[3] = raw <= 32 ? raw : trim;
  out[4] = trim != 0 ? low == 32 : -(raw > 100);
}

int main(void) {
  static const int8_t trims[] = {-128, -1, 0, 77, 127};
  static const uint16_t raws[] = {0, 32, 33, 255, 0x8000, 0xffff};
  int32_t out[5];
  for (int i = 0; i < 5; i++) {
    for (int j = 0; j < 6; j++) {
      kernel(trims[i], raws[j], out);
      for (int k = 0; k < 5; k++)
        printf("%d ", (int)out[k]);
      printf("\n");
    }
  }
  return 0;
}
