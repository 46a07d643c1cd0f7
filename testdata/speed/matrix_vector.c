// Small, integer and regular: a 60 x 60 matrix times a vector, again and again.
#include "../cases/bench.h"

#ifndef N
#define N 60
#define ROUNDS 600
#endif

void kernel(unsigned y[restrict N], const unsigned m[restrict N][N], const unsigned x[restrict N], int rounds) {
  for (int round = 0; round < rounds; round++)
    for (int row = 0; row < N; row++) {
      unsigned sum = round;
      for (int col = 0; col < N; col++)
        sum += m[row][col] * x[col];
      y[row] ^= sum;
    }
}

int main(void) {
  static unsigned y[N], m[N][N], x[N];
  FILL(m, unsigned, 100);
  FILL(x, unsigned, 100);
  kernel(y, m, x, ROUNDS);
  SHOW(y);
}
