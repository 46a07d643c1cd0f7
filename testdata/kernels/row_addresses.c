// Addresses that step by a run-time stride need no multiplier.
#include "../cases/bench.h"

int kernel(const int *image, int width, int height, int pitch) {
  int sum = 0;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      sum += image[y * pitch + x];
  return sum;
}

int main(void) {
  static int image[30 * 48];
  FILL(image, int, 256);
  printf("%d\n", kernel(image, 40, 30, 48));
}
