// Loops 20 deep.
#define KEYS 2
#include "stress.h"

#define LOOP(trips, body) for (unsigned i = 0; i < trips; i++) { a[i] += b[i + __COUNTER__]; body }
#define FIVE(body) LOOP(k, LOOP(k - 1, LOOP(k - 1, LOOP(k, LOOP(k - 1, body)))))

unsigned kernel(unsigned *a, unsigned *b, unsigned k) {
  FIVE(FIVE(FIVE(FIVE(b[0]++;))))
  return a[0];
}
