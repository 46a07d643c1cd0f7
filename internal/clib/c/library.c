// The whole library as one unit. A program may define any of its names, so functions share code
// through static ones. Only the heap is used by its public names.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))

#include "heap.c"
#include "string.c"
#include "ctype.c"
#include "stdlib.c"
#include "random.c"
#include "bench.c"

#include "pair.h"
#include "tables.h"

#include "exact.c"
#include "exponential.c"
#include "circular.c"
#include "single.c"
#include "complex.c"
