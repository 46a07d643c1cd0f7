// A load with a slow address, then a quick constant store that may hit the same word.
#include <stdio.h>

void kernel(int *box, unsigned char *out, const unsigned *key, unsigned m, int n) {
  for (int i = 0; i < n; i++) {
    out[i] = (unsigned char)box[key[i] % m];
    box[i] = -1;
  }
}

int main(void) {
  int box[8];
  unsigned key[8];
  unsigned char out[8];
  for (unsigned t = 0; t < 4; t++) {
    for (unsigned i = 0; i < 8; i++) {
      box[i] = (int)(0x4310 + 17 * i);
      key[i] = 800 + i + 7 * t; // the word about to be stored, then one or two behind
      out[i] = 0;
    }
    kernel(box, out, key, 8, t == 3 ? 0 : 8);
    for (int i = 0; i < 8; i++)
      printf("%d/%d ", out[i], box[i]);
    printf("\n");
  }
  return 0;
}
