// A recursive-descent parser: three functions in a ring, with calls inside loops.
// cosim
#include "../bench.h"

static const char *at;
static int sum(void);

static int factor(void) {
  if (*at++ != '(')
    return at[-1] - '0';
  int inner = sum();
  at++;
  return inner;
}

static int product(void) {
  int value = factor();
  while (*at == '*')
    at++, value *= factor();
  return value;
}

static int sum(void) {
  int value = product();
  while (*at == '+' || *at == '-')
    value += *at++ == '+' ? product() : -product();
  return value;
}

int kernel(const char *text) {
  at = text;
  return sum();
}

int main(void) { printf("%d %d\n", kernel("2*(3+4*(5-1))-((7))*2"), kernel("8")); }
