// 1,000 float weights into 1,000 random bins.
#include "../cases/bench.h"

void kernel(float bins[restrict 1000], const int keys[restrict 1000], const float weights[restrict 1000], int n) {
  for (int i = 0; i < n; i++)
    bins[keys[i]] += weights[i];
}

int main(void) {
  static float bins[1000], weights[1000];
  static int keys[1000];
  FILL(bins, float, 100);
  FILL(weights, float, 100);
  FILL(keys, int, 1000);
  kernel(bins, keys, weights, 1000);
  SHOW(bins);
}
