// Large, integer and regular: lifting steps along the rows of 8 x 8 blocks, and then down their columns.
#include "../cases/bench.h"

enum { BLOCKS = 16 };

#define LIFT(a, b, k) (v[a] += v[b] * k >> 6, v[b] -= v[a] * (k + 9) >> 7, v[a] ^= v[b] >> 3)

static void pass(short *restrict to, const short *restrict from, int along, int across) {
  for (int line = 0; line < 8; line++, from += across, to += across) {
    int v[8] = {from[0],         from[along],     from[2 * along], from[3 * along],
                from[4 * along], from[5 * along], from[6 * along], from[7 * along]};
    LIFT(0, 7, 13), LIFT(1, 6, 21), LIFT(2, 5, 35), LIFT(3, 4, 43);
    LIFT(0, 3, 27), LIFT(1, 2, 11), LIFT(4, 7, 19), LIFT(5, 6, 37);
    LIFT(0, 1, 45), LIFT(2, 3, 25), LIFT(4, 5, 29), LIFT(6, 7, 51);
    to[0] = v[0], to[along] = v[4], to[2 * along] = v[2], to[3 * along] = v[6];
    to[4 * along] = v[1], to[5 * along] = v[5], to[6 * along] = v[3], to[7 * along] = v[7];
  }
}

void kernel(short image[restrict BLOCKS][64], short rows[restrict BLOCKS][64], int rounds) {
  for (int round = 0; round < rounds; round++) {
    for (int block = 0; block < BLOCKS; block++)
      pass(rows[block], image[block], 1, 8);
    for (int block = 0; block < BLOCKS; block++)
      pass(image[block], rows[block], 8, 1);
  }
}

int main(void) {
  static short image[BLOCKS][64], rows[BLOCKS][64];
  FILL(image, short, 256);
  kernel(image, rows, 1000);
  SHOW(image);
}
