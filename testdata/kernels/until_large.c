// Loaded data ends the loop, after 901 iterations.
#include "../cases/bench.h"

void kernel(int level[restrict 1000], const int rise[restrict 1000]) {
  for (int i = 0; (level[i] += rise[i]) < 1000; i++)
    ;
}

int main(void) {
  static int level[1000], rise[1000];
  FILL(level, int, 10);
  FILL(rise, int, 10);
  rise[900] = 1200;
  kernel(level, rise);
  SHOW(level);
}
