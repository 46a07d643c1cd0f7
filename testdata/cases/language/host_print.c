// Output from inside loops keeps program order, and printing a number does not push a local out of the design.
// expect: l1.accesses == 8
// cosim
// cosim --memory sram --jitter 3
#include <stdio.h>

int kernel(const int *a, int n) {
  int seen[4] = {0}, printed = 0;
  for (int i = 0; i < n; i++) {
    int x = a[i];
    seen[x & 3]++;
    if (x % 2)
      printed += printf("odd %d %ld\n", x, -3L * x);
    else
      putchar('a' + i);
  }
  for (int i = 0; i < 4; i++)
    printf("%d%c", seen[i], i < 3 ? ' ' : '\n');
  return printed;
}

int main(void) {
  int a[] = {3, 14, 15, 92, 65, 35, 8, 979};
  printf("%d\n", kernel(a, 5));
  printf("%d\n", kernel(a + 5, 3));
}
