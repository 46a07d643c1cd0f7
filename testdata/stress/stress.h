// What the stress inputs share: macros that repeat EACH(n) for consecutive n, and a test bench.
#include <stdio.h>

#define TEN(n) EACH(n) EACH(n + 1) EACH(n + 2) EACH(n + 3) EACH(n + 4) EACH(n + 5) EACH(n + 6) EACH(n + 7) EACH(n + 8) EACH(n + 9)
#define FIFTY(n) TEN(n) TEN(n + 10) TEN(n + 20) TEN(n + 30) TEN(n + 40)
#define HUNDRED(n) FIFTY(n) FIFTY(n + 50)
#define FIVE_HUNDRED(n) HUNDRED(n) HUNDRED(n + 100) HUNDRED(n + 200) HUNDRED(n + 300) HUNDRED(n + 400)
#define THOUSAND(n) FIVE_HUNDRED(n) FIVE_HUNDRED(n + 500)

enum { LENGTH = 4096 };

unsigned kernel(unsigned *a, unsigned *b, unsigned k);

int main(void) {
  static unsigned a[LENGTH], b[LENGTH];
  unsigned keys[] = {KEYS}, sum = 0;
  for (int i = 0; i < LENGTH; i++)
    a[i] = 7 * i, b[i] = 13 * i % 101;
  for (unsigned i = 0; i < sizeof keys / sizeof *keys; i++)
    printf("%u\n", kernel(a, b, keys[i]));
  for (int i = 0; i < LENGTH; i++)
    sum = 31 * sum + a[i] + b[i];
  printf("%u\n", sum);
}
