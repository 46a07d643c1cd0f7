// Two loads of one address under different predicates become one, which still never runs needlessly.
// expect: static.loads == 1
// expect: loads == 3
#include "../bench.h"

int kernel(const int *p, int x, int y) {
  int result = 0;
  if (x)
    result += *p + 1;
  if (y)
    result += *p * 3;
  return result;
}

int main(void) {
  int value = 7;
  for (int i = 0; i < 4; i++)
    printf("%d\n", kernel(i ? &value : 0, i & 1, i & 2));
}
