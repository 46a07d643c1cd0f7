// The host follows pointers that it finds in memory, sets errno, and fills locals and heap blocks.
// cosim
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void say(const char *format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

int kernel(const char *text) {
  char word[8], *rest = malloc(32);
  int number, overflows = 0;
  sscanf(text, "%7s %d %31s", word, &number, rest);
  for (int i = 0; i < 2; i++) {
    word[0]++;
    say("%s %d %s\n", word, number + i, rest);
    errno = 0;
    strtol(i ? rest : "1", 0, 10);
    overflows += errno == ERANGE;
  }
  free(rest);
  return overflows;
}

int main(void) {
  printf("%d\n", kernel("abc 12 99999999999999999999"));
  printf("%d\n", kernel("xy -4 5"));
}
