#include <stdlib.h>
int main(void) {
  char *first = malloc(8), *second = malloc(8) - 1;
  *second = *first; // fault: write of 1 byte at offset -1 of the block allocated at
}
