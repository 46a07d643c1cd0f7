// An array that never leaves the kernel lives on the chip and costs no cache access.
// expect: l1.accesses <= 500
#include "../bench.h"

int kernel(const unsigned char *text, int n) {
  int counts[256] = {0}, commonest = 0;
  for (int i = 0; i < n; i++)
    counts[text[i]]++;
  for (int c = 1; c < 256; c++)
    if (counts[c] > counts[commonest])
      commonest = c;
  return commonest;
}

int main(void) {
  static unsigned char text[500];
  FILL(text, unsigned char, 256);
  printf("%d\n", kernel(text, 500));
}
