// A variadic function of the program, whose list another function reads.
// cosim --memory sram
#include "../bench.h"
#include <stdarg.h>

static long weigh(const char *kinds, va_list list) {
  long sum = 0;
  for (; *kinds; kinds++)
    sum = sum * 3 + (*kinds == 'i' ? va_arg(list, int) : *kinds == 'p' ? *va_arg(list, int *) : (long)va_arg(list, double));
  return sum;
}

static long total(const char *kinds, ...) {
  va_list list;
  va_start(list, kinds);
  long sum = weigh(kinds, list);
  va_end(list);
  return sum;
}

long kernel(int n, int *p) { return total("ipdi", -n, p, 2.5, 4) + total(""); }

int main(void) {
  int cell = 11;
  printf("%ld\n", kernel(7, &cell));
}
