// A two-dimensional local array with a partial initialiser, set up afresh on every call.
// cosim --memory sram
#include <stdio.h>

unsigned kernel(const unsigned char *cost, int rows, int cols) {
  unsigned paths[5][6] = {{0, 1}};
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= cols; c++)
      paths[r][c] += paths[r - 1][c] + paths[r][c - 1] * cost[(r - 1) * 5 + c - 1];
  return paths[rows][cols] * 7u + paths[4][5];
}

int main(void) {
  static const int shape[][2] = {{0, 1}, {4, 5}, {4, 5}, {2, 3}, {3, 0}};
  unsigned char cost[20];
  for (int i = 0; i < 20; i++)
    cost[i] = (unsigned char)(i * i % 7 + 1);
  for (int t = 0; t < 5; t++)
    printf("%u\n", kernel(cost, shape[t][0], shape[t][1]));
  return 0;
}
