// The second load's predicate depends on the first load's value: a naive merge would deadlock.
// expect: loads <= 5
#include "../bench.h"

int kernel(const int *p, int x) {
  int seen = x ? *p : 5;
  return seen > 3 ? *p + seen : -1;
}

int main(void) {
  for (int i = 0; i < 4; i++) {
    int value = i & 2 ? 9 : 1;
    printf("%d\n", kernel(&value, i & 1));
  }
}
