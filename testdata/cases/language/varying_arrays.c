// A variable-length array is freed at the end of each round, and memory from alloca only on return.
// expect --stack 128: l1.accesses == 0
// cosim --memory sram
#include "../bench.h"

int kernel(int n) {
  int sum = 0, *last = &sum;
  for (int i = 0; i < n; i++) {
    int *next = __builtin_alloca(sizeof *next);
    *next = i + 1;
    *last += *next;
    last = next;
  }
  for (int round = 1; round < 20; round++) {
    short squares[n];
    for (int i = 0; i < n; i++)
      squares[i] = i * round;
    sum += squares[round & 1] + *last;
  }
  return sum;
}

int main(void) { printf("%d %d\n", kernel(2), kernel(5)); }
