#include <stdlib.h>
#include <string.h>
int main(void) {
  char *copy = strdup("four");
  strcat(copy, "!"); // fault: at offset 5 of the block allocated at testdata/faults/library_overrun.c:4
}
