// A slow operation on a rarely taken branch delays only the iterations that take it.
#include "../cases/bench.h"

unsigned kernel(const unsigned *steps) {
  unsigned level = 1;
  for (int i = 0; i < 1000; i++)
    level = steps[i] > 900 ? level / steps[i] : level + steps[i];
  return level;
}

int main(void) {
  static unsigned steps[1000];
  FILL(steps, unsigned, 800);
  for (int i = 50; i < 1000; i += 100)
    steps[i] = 901 + i;
  printf("%u\n", kernel(steps));
}
