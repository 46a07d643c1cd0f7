// A value waits two iterations in registers. A loop of one iteration loads only what it uses.
// expect: loads == 108
#include "../bench.h"

void kernel(int *restrict slope, const int *restrict height, unsigned *restrict echo, int n) {
  for (int i = 0; i < n; i++)
    slope[i] = height[i + 2] - height[i];
  for (int i = 0; i < n; i++)
    echo[i + 2] += 3 * echo[i];
}

int main(void) {
  static int slope[50], height[52];
  static unsigned echo[52];
  FILL(height, int, 1000);
  FILL(echo, unsigned, 1000);
  kernel(slope, height, echo, 50);
  kernel(slope, height + 7, echo, 1);
  kernel(slope, height, echo, 0);
  SHOW(slope);
  SHOW(echo);
}
