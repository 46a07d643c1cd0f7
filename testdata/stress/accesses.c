// 5,000 accesses in one block, any two of which may meet.
#define KEYS 3
#include "stress.h"

#define EACH(n) a[k * (2 * (n) + 1) & 1023] = b[(k + n) & 1023] + 1;

unsigned kernel(unsigned *a, unsigned *b, unsigned k) {
  THOUSAND(0) THOUSAND(1000) FIVE_HUNDRED(2000)
  return a[k];
}
