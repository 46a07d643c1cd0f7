// The adder is on the recurrence in 1 iteration of 100, and only those pay for it.
#include "../cases/bench.h"

float kernel(const float reading[restrict 1000], const float limit[restrict 1000]) {
  float total = 0;
  for (int i = 0; i < 1000; i++) {
    float excess = reading[i] - limit[i];
    if (excess >= 0)
      total += excess;
  }
  return total;
}

int main(void) {
  static float reading[1000], limit[1000];
  FILL(reading, float, 500);
  for (int i = 0; i < 1000; i++)
    limit[i] = i % 100 ? 600 : -0.25f;
  printf("%a\n", kernel(reading, limit));
}
