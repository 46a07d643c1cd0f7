// Shifts, masks and a table, over bytes.
#include <stdio.h>

unsigned table[256];
unsigned char text[1 << 14];

unsigned kernel(const unsigned char *p, int n) {
  unsigned crc = ~0u, mix = 1;
  while (n--) {
    crc = table[(crc ^ *p++) & 255] ^ crc >> 8;
    mix = (mix << 5 | mix >> 27) + crc;
  }
  return crc ^ mix;
}

int main(void) {
  for (unsigned i = 0; i < 256; i++) {
    table[i] = i;
    for (int bit = 0; bit < 8; bit++)
      table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320 : 0);
  }
  for (int round = 0; round < 600; round++)
    text[round] = kernel(text, sizeof text);
  printf("%u\n", text[599]);
}
