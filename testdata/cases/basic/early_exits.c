// Three nested loops left by break, continue, goto and return.
// cosim -O0 --memory sram
#include "../bench.h"

int kernel(int grid[8][8], int rows, int wanted) {
  int steps = 0;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < 8; c++) {
      if (grid[r][c] % 5 == 0)
        continue;
      if (grid[r][c] == wanted)
        return -steps;
      for (int v = grid[r][c]; v != 1; v = v & 1 ? 3 * v + 1 : v / 2) {
        if (++steps % 97 == 0)
          goto next_row;
        if (v > 200)
          break;
      }
      grid[r][c] = steps % 50 + 1;
    }
  next_row:;
  }
  return steps;
}

int main(void) {
  static int grid[8][8];
  FILL(grid, int, 60);
  for (int rows = 0; rows <= 8; rows += 2)
    printf("%d\n", kernel(grid, rows, 7 * rows + 1));
  SHOW(grid);
}
