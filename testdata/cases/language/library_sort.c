// qsort and bsearch call the program back, and rand goes on with the bench's sequence.
#include <stdlib.h>

#include "../bench.h"

static int by_tens(const void *a, const void *b) { return *(const int *)a / 10 - *(const int *)b / 10; }

long kernel(int *items, int count, int key) {
  for (int i = 0; i < count; i++)
    items[i] = rand() & 63;
  qsort(items, count, sizeof *items, by_tens);
  int *found = bsearch(&key, items, count, sizeof *items, by_tens);
  return found ? found - items : -1;
}

int main(void) {
  int items[11];
  srand(7);
  printf("%ld:", kernel(items, 11, rand() & 63));
  for (int i = 0; i < 11; i++)
    printf(" %d", items[i]);
  printf(" %d\n", rand());
}
