#include <stdlib.h>
int main(void) {
  char *first = malloc(16), *second = malloc(16);
  while (first < second)
    *first++ = 0; // fault: write of 1 byte at offset 16 of the block allocated at
}
