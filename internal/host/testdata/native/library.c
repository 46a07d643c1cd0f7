// The C library but for printf. Calls go through volatile pointers where a compiler would fold them.
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *hide(char *volatile text) { return text; }
static int sign(int x) { return (x > 0) - (x < 0); }
static long at(const void *found, const char *text) { return found ? (const char *)found - text : -1; }

static void strings(void) {
  char *text = hide("to be, or not to be"), buffer[40];
  printf("%zu %zu\n", strlen(text), strnlen(text, 4));
  printf("%d %d %d\n", sign(strcmp(text, "to")), sign(strcmp(text, "to\xff")), strncmp(text, "to bx", 4));
  printf("%d %d\n", sign(memcmp(text, "to c", 4)), memcmp(text, "to", 2));
  printf("%ld %ld %ld\n", at(strchr(text, 'b'), text), at(strchr(text, 0), text), at(strrchr(text, 'b'), text));
  printf("%ld %ld\n", at(memchr(text, ',', 9), text), at(memchr(text, ',', 5), text));
  printf("%ld %ld %ld\n", at(strstr(text, "not"), text), at(strstr(text, "z"), text), at(strpbrk(text, "r,"), text));
  printf("%zu %zu\n", strspn(text, " ot"), strcspn(text, ",r"));
  memset(buffer, '#', sizeof buffer);
  strncpy(buffer, hide("ab"), 5);
  fwrite(buffer, 2, 4, stdout);
  puts(strncat(strcat(buffer, text), text, 4));
  memmove(buffer + 3, buffer, strlen(text));
  for (char *word = strtok(buffer, " ,"); word; word = strtok(0, " ,"))
    printf("[%s]", word);
  printf("%ld %s %s\n", at(stpcpy(buffer, text), buffer), strdup(text), strndup(text, 5));
}

static void numbers(void) {
  static char *texts[] = {" 42x", "-0x1F", "0x", "017", "+", "zz", "9223372036854775808", "-9223372036854775808",
                          "99999999999999999999"};
  for (int i = 0; i < 9; i++)
    for (int base = 0; base <= 36; base += base ? 20 : 16) {
      char *end;
      errno = 0;
      long n = strtol(texts[i], &end, base);
      printf("%ld %ld %d ", n, end - texts[i], errno);
      printf("%lu\n", strtoul(texts[i], 0, base));
    }
  for (unsigned seed = 0; seed < 4; srand(seed++ * 0x7fffffffu))
    for (int i = 0; i < 40; i++)
      printf("%d\n", rand());
}

static void heap(void) {
  int *grown = 0, sum = 0;
  for (int n = 1; n < 40000; n *= 3) {
    grown = realloc(grown, n * sizeof *grown);
    grown[n - 1] = n;
    sum += grown[n > 1 ? n / 3 - 1 : 0];
  }
  free(grown);
  for (int round = 0; round < 400; round++) { // enough for freed blocks to come back
    int size = round % 2 ? 30000 : 100000;
    char *block = hide(calloc(size, 1));
    sum += block[size - 1 - round % 7];
    memset(block + size - 7, 1, 7);
    free(hide(block));
  }
  void *aligned;
  int status = posix_memalign(&aligned, 4096, 10);
  printf("%d %d %d %d\n", sum, status, (int)((uintptr_t)aligned % 4096), posix_memalign(&aligned, 3, 10));
  printf("%d\n", hide(malloc(SIZE_MAX / 2)) == 0);
}

int main(int argc, char **argv) {
  strings();
  numbers();
  heap();
  int (*magnitude)(int) = abs; // a direct call never reaches the library
  long (*long_magnitude)(long) = labs;
  printf("%d %d %s %d\n", argc, magnitude(atoi(argv[1])), argv[2], argv[argc] == 0);
  for (int c; (c = getchar()) != EOF;)
    putchar(c ^ 1);
  fputs("to stderr", stderr);
  fputc('\n', stderr);
  fprintf(stderr, "%ld\n", long_magnitude(atol(argv[1])));
  printf("unflushed");
  exit(259);
}
