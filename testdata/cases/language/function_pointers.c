// Calls through a structure that the test bench fills in, one of them to a function of the host.
// cosim --memory sram
#include "../bench.h"

struct methods {
  int (*step)(int, int);
  int (*say)(const char *);
};

static int add(int a, int b) { return a + b; }
static int larger(int a, int b) { return a > b ? a : b; }

int kernel(const struct methods *m, int n) {
  int result = 1;
  for (int i = 0; i < n; i++)
    result = m->step(result, i * 7 & 15);
  m->say("folded");
  return result;
}

int main(void) {
  printf("%d\n", kernel(&(struct methods){add, puts}, 9));
  printf("%d\n", kernel(&(struct methods){larger, puts}, 5));
}
