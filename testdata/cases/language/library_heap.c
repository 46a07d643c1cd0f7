// The kernel frees the bench's blocks, and the bench frees the kernel's.
// cosim --memory sram
#include <stdlib.h>

#include "../bench.h"

struct node {
  int value;
  struct node *next;
};

int *kernel(struct node *list) {
  int *values = calloc(1, sizeof *values), count = 0;
  for (struct node *next; list; list = next) {
    values = realloc(values, (++count + 1) * sizeof *values);
    values[count] = list->value;
    next = list->next;
    free(list);
  }
  values[0] += count;
  return values;
}

int main(void) {
  for (int length = 0; length < 8; length += 3) {
    struct node *list = NULL;
    for (int i = 0; i < length; i++) {
      struct node *first = malloc(sizeof *first);
      *first = (struct node){i * i, list};
      list = first;
    }
    int *values = kernel(list);
    for (int i = 0; i <= values[0]; i++)
      printf("%d ", values[i]);
    free(values);
  }
}
