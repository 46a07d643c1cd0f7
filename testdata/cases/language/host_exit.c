// exit leaves a nest of loops: what was stored before it is stored, and nothing after it happens.
// cosim
// cosim --memory sram -O0
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

int grid[4][4];

static void stop(int i, int j) {
  fprintf(stdout, "found at %d, %d\n", i, j);
  exit(0);
}

int kernel(int wanted) {
  assert(wanted > 0);
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++) {
      grid[i][j] += i * j;
      if (grid[i][j] == wanted)
        stop(i, j);
    }
  grid[0][0] = -1;
  puts("not found");
  return grid[3][3];
}

int main(void) {
  printf("%d\n", kernel(5));
  printf("%d\n", kernel(12));
  puts("unreachable");
}
