// Pointers between heap blocks, so that an access seldom meets the same object twice.
#include <stdio.h>
#include <stdlib.h>

struct node { struct node *child[2]; unsigned key; } *root;

int kernel(int n) {
  int steps = 0;
  for (unsigned key = 1; n--; key = key * 1664525 + 1013904223) {
    struct node **at = &root;
    for (; *at && (*at)->key != key >> 20; steps++)
      at = &(*at)->child[(*at)->key < key >> 20];
    if (!*at) {
      *at = calloc(1, sizeof **at);
      (*at)->key = key >> 20;
    }
  }
  return steps;
}

int main(void) { printf("%d\n", kernel(400000)); }
