// Numbers near the ends of 64 bits, in a counter and in the condition of a loop with no access.
// expect: passes.interchange >= 1
#include "../bench.h"

long kernel(unsigned long m[restrict 32][64], unsigned long seed, long low, long high) {
  for (int col = 0; col < 64; col++) {
    unsigned long key = seed * 0x7e3779b97f4a7c15;
    for (int row = 0; row < 32; row++)
      m[row][col] += key++;
  }
  long state = 1;
  if (low <= high)
    for (int i = 0; i < 9; i++)
      state = state * 5 + i;
  return state;
}

int main(void) {
  static unsigned long m[32][64];
  printf("%ld\n", kernel(m, 3, 0, 1));
  printf("%ld\n", kernel(m, 5, 0, __LONG_MAX__));
  SHOW(m);
}
