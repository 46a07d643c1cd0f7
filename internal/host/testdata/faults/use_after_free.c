#include <stdlib.h>
int get(int *p) { return *p; } // fault: use after free
int main(void) {
  int *p = calloc(1, 4), first = get(p);
  free(p);
  return first + get(malloc(4) ? p : 0);
}
