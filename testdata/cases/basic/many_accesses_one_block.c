// Straight-line code with 40 loads and 20 stores that may all touch the same array.
#include <stdio.h>

#define MIX(k) s[(base + (k) * step) & 15] += s[(base ^ (k)) & 15] * 3u + (k)
#define MIX5(k) MIX(k), MIX(k + 1), MIX(k + 2), MIX(k + 3), MIX(k + 4)

void kernel(unsigned *s, unsigned base, unsigned step) {
  MIX5(0u);
  MIX5(5u);
  MIX5(10u);
  MIX5(15u);
}

int main(void) {
  static const unsigned steps[] = {0, 1, 7, 8};
  unsigned s[16];
  for (unsigned i = 0; i < 16; i++)
    s[i] = i * 2654435761u;
  for (unsigned t = 0; t < 4; t++) {
    kernel(s, 3 * t, steps[t]);
    for (int i = 0; i < 16; i++)
      printf("%08x ", s[i]);
    printf("\n");
  }
  return 0;
}
