#include <stdlib.h>
#include <string.h>
int never_before(const void *key, const void *item) { return strlen(key) + 1; }
int swapped(const void *a, const void *b) { return never_before("", a); }
int main(void) {
  int items[3] = {0};
  qsort(items, 4, sizeof *items, swapped); // fault: out of bounds
}
