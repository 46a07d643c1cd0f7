#include <stdio.h>

static int total;

// A port from an argument's start, one from a global's, a flat one with byte enables, and the host's.
int tally(const short *restrict in, unsigned char *marks, int *last, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    sum += in[i];
    marks[i] += in[i] < 0;
  }
  *last = n;
  total += sum;
  return sum + putchar('0' + n);
}
