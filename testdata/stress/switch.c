// A switch of 2,000 cases.
#define KEYS 0, 777, 1999, 2000
#include "stress.h"

#define EACH(n) case n: s = a[n] + n; b[(n) % 7] = s; break;

unsigned kernel(unsigned *a, unsigned *b, unsigned k) {
  unsigned s = 0;
  switch (k) { THOUSAND(0) THOUSAND(1000) }
  return s;
}
