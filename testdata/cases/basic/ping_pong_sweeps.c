// Two short sibling loops inside an outer loop, each reading what the other wrote.
#include <stdio.h>

void kernel(unsigned *now, unsigned *next, int n, int rounds) {
  for (int r = 0; r < rounds; r++) {
    for (int i = 0; i + 1 < n; i++)
      next[i] = now[i] * 5u ^ now[i + 1];
    for (int i = n - 1; i > 0; i--)
      now[i] = next[i - 1] + (unsigned)r;
  }
}

int main(void) {
  static const int sizes[] = {10, 10, 1, 2, 10};
  static const int rounds[] = {0, 4, 3, 5, 3};
  unsigned a[10], b[10];
  for (int t = 0; t < 5; t++) {
    for (unsigned i = 0; i < 10; i++) {
      a[i] = i * i + 1;
      b[i] = 0;
    }
    kernel(a, t == 4 ? a : b, sizes[t], rounds[t]);
    for (int i = 0; i < 10; i++)
      printf("%x/%x ", a[i], b[i]);
    printf("\n");
  }
  return 0;
}
