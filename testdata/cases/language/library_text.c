// string.h, ctype.h and atoi inside the kernel.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../bench.h"

int kernel(char *line, char *names) {
  int sum = 0;
  for (char *word = strtok(line, " ,"); word; word = strtok(NULL, " ,"))
    if (isdigit(word[strlen(word) - 1])) {
      sum += atoi(word);
    } else if (strcmp(word, "and") != 0) {
      *word = toupper(*word);
      strcat(names, word);
    }
  return sum;
}

int main(void) {
  char line[] = "12 apples, -5 pears and 100 figs", names[32] = "";
  int sum = kernel(line, names);
  printf("%d %s\n", sum, names);
}
