// Nested loops over arrays of doubles.
#include <stdio.h>

enum { N = 96 };
double a[N][N], b[N][N], c[N][N];

void kernel(void) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      double sum = 0;
      for (int k = 0; k < N; k++)
        sum += a[i][k] * b[k][j];
      c[i][j] += sum;
    }
}

int main(void) {
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = b[i % N][i / N] = i % 7;
  for (int round = 0; round < 40; round++)
    kernel();
  printf("%g\n", c[5][7]);
}
