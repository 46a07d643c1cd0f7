// Nothing is reused, so a copy could only cost time.
// expect: passes.pack == 0
// expect: passes.nests == 0
#include "../bench.h"

int kernel(const int m[16][300]) {
  int sum = 0;
  for (int row = 0; row < 16; row++)
    for (int col = 0; col < 300; col++)
      sum += m[row][col];
  return sum;
}

int main(void) {
  static int m[16][300];
  FILL(m, int, 1000);
  printf("%d\n", kernel(m));
}
