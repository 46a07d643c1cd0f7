// 60 ifs in a row, which have 2^60 paths.
#define KEYS 0, 30, 60, 101
#include "stress.h"

#define EACH(n) if (b[n] > k) a[(n) % 5] += s; else s += n;

unsigned kernel(unsigned *a, unsigned *b, unsigned k) {
  unsigned s = 0;
  FIFTY(0) TEN(50)
  return s;
}
