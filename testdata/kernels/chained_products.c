// Two 10 x 10 x 10 products that accumulate in memory.
#include "../cases/bench.h"

typedef unsigned row[10];

void kernel(row *restrict out, row *restrict middle, const row *restrict a, const row *restrict b,
            const row *restrict c, unsigned scale, unsigned keep) {
  for (int i = 0; i < 10; i++)
    for (int j = 0; j < 10; j++) {
      middle[i][j] = 0;
      for (int k = 0; k < 10; k++)
        middle[i][j] += scale * a[i][k] * b[k][j];
    }
  for (int i = 0; i < 10; i++)
    for (int j = 0; j < 10; j++) {
      out[i][j] *= keep;
      for (int k = 0; k < 10; k++)
        out[i][j] += middle[i][k] * c[k][j];
    }
}

int main(void) {
  static row out[10], middle[10], a[10], b[10], c[10];
  FILL(out, unsigned, 100);
  FILL(a, unsigned, 100);
  FILL(b, unsigned, 100);
  FILL(c, unsigned, 100);
  kernel(out, middle, a, b, c, 32412, 2123);
  SHOW(out);
  SHOW(middle);
}
