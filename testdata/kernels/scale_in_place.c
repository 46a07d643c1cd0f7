// 1,000 elements scaled where they lie.
#include "../cases/bench.h"

void kernel(int values[1000], int factor) {
  for (int i = 0; i < 1000; i++)
    values[i] *= factor;
}

int main(void) {
  static int values[1000];
  FILL(values, int, 100);
  kernel(values, 41);
  SHOW(values);
}
