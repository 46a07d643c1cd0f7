// Integer arithmetic, sorting and searching.

typedef struct {
  int quot, rem;
} div_t;

typedef struct {
  long quot, rem;
} ldiv_t;

int abs(int x) { return x < 0 ? -x : x; }
long labs(long x) { return x < 0 ? -x : x; }
long long llabs(long long x) { return x < 0 ? -x : x; }
div_t div(int x, int y) { return (div_t){x / y, x - x / y * y}; }
ldiv_t ldiv(long x, long y) { return (ldiv_t){x / y, x - x / y * y}; }
ldiv_t lldiv(long x, long y) { return (ldiv_t){x / y, x - x / y * y}; }

INLINE long decimal(const char *s) {
  while (SPACE(*s) != 0)
    s++;
  bool negative = *s == '-';
  long n = 0;
  for (s += negative || *s == '+'; DIGIT(*s) != 0; s++)
    n = 10 * n + (*s - '0');
  return negative ? -n : n;
}

int atoi(const char *s) { return decimal(s); }
long atol(const char *s) { return decimal(s); }
long long atoll(const char *s) { return decimal(s); }

typedef int comparison(const void *, const void *);

void *bsearch(const void *key, const void *base, size_t count, size_t size, comparison *compare) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = (low + high) / 2;
    char *item = (char *)base + middle * size;
    int order = compare(key, item);
    if (order == 0)
      return item;
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return NULL;
}

// A merge sort, so that equal items keep their order, as they do with glibc.
void qsort(void *base, size_t count, size_t size, comparison *compare) {
  if (count < 2)
    return;
  size_t total = count * size;
  char *items = base, *merged = malloc(total);
  for (size_t run = size; run < total; run *= 2) {
    for (size_t to = 0; to < total;) {
      size_t left = to, middle = left + run < total ? left + run : total;
      size_t right = middle, end = right + run < total ? right + run : total;
      for (; to < end; to += size) {
        bool takes_left = right == end || (left < middle && compare(items + left, items + right) <= 0);
        __builtin_memcpy(merged + to, items + (takes_left ? left : right), size);
        left += takes_left ? size : 0;
        right += takes_left ? 0 : size;
      }
    }
    __builtin_memcpy(items, merged, total);
  }
  free(merged);
}
