// A tail call may follow other recursive calls in its block, and take their results.
#include "../bench.h"

static int count;

static void walk(int n) {
  if (!n)
    return;
  count++;
  walk(n - 1);
  walk(n - 1);
}

static int nested(int m, int n) { return !m ? n + 1 : !n ? nested(m - 1, 1) : nested(m - 1, nested(m, n - 1)); }

int kernel(int n) {
  walk(n);
  return nested(2, n);
}

int main(void) {
  int result = kernel(4);
  printf("%d %d\n", result, count);
}
