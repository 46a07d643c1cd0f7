// While loops whose exit test is a load from the array that the loop body writes.
#include <stdio.h>

int kernel(int *parent, int node) {
  int root = node;
  while (parent[root] != root)
    root = parent[root];
  while (parent[node] != root) {
    int up = parent[node];
    parent[node] = root;
    node = up;
  }
  return root;
}

int main(void) {
  static const int starts[] = {0, 1, 9, 9, 23, 12};
  int parent[24];
  for (int i = 0; i < 24; i++)
    parent[i] = i % 12 == 0 ? i : i - 1;
  for (int t = 0; t < 6; t++) {
    printf("%d:", kernel(parent, starts[t]));
    for (int i = 0; i < 24; i++)
      printf(" %d", parent[i]);
    printf("\n");
  }
  return 0;
}
