// Every set of flags, with widths and precisions, on each conversion.
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (int)(sizeof(array) / sizeof *(array))

static const char *amounts[] = {"", "1", "14", ".", ".1", ".3", "12.5", "30.17"};
static const long integers[] = {0, 1, -1, 200, -70000, INT_MIN, LONG_MIN, LONG_MAX};
static const double reals[] = {0, -0.0, 1, 0.5, 1.5, 2.5, -1234.5678, 0.0001, 0.00001234, 99999.95, 1e6,
                               0x1.ff8p3, 0x1.08p0, 1e23, DBL_MIN, 5e-324, INFINITY, -INFINITY, NAN, -NAN};
static const char *texts[] = {"", "words and more words", 0};

static const char *spell(const char *head, const char *tail) {
  static char format[40];
  return strcat(strcat(strcpy(format, head), tail), "|");
}

static void convert(const char *head) {
  static const char *whole[] = {"d", "hhi", "hd", "ld", "u", "hhu", "zu", "o", "llo", "x", "hX", "jx"};
  static const char *real[] = {"f", "F", "e", "E", "g", "lG", "a", "A"};
  printf("\n%s:", head);
  for (int v = 0; v < COUNT(whole); v++)
    for (int i = 0; i < COUNT(integers); i++)
      printf(spell(head, whole[v]), integers[i]);
  for (int v = 0; v < COUNT(real); v++)
    for (int i = 0; i < COUNT(reals); i++)
      printf(spell(head, real[v]), reals[i]);
  for (int i = 0; i < COUNT(texts); i++)
    printf(spell(head, "s"), texts[i]);
  printf(spell(head, "c"), 'x');
  printf(spell(head, "p"), (void *)0);
  printf(spell(head, "p"), (void *)0xabc);
  printf(spell(head, "%"));
  printf(spell(head, "y"));
}

int main(void) {
  for (int flags = 0; flags < 32; flags++)
    for (int i = 0; i < COUNT(amounts); i++) {
      char head[20] = "%", *end = head + 1;
      for (int bit = 0; bit < 5; bit++)
        if (flags >> bit & 1)
          *end++ = "-+ #0"[bit];
      strcpy(end, amounts[i]);
      convert(head);
    }
  int count;
  char small[6], unended[2] = {'a', 'b'};
  printf("\n%*d|%*d|%.*f|%.*f|%'d%n\n", 5, 1, -5, 2, 2, 0.125, -1, 0.125, 1234567, &count);
  printf("%2$s %1$*3$d %2$s\n", count, "twice", 6);
  printf("%.2s %ls %f %.60f %c\n", unended, L"wide", DBL_MAX, 0.1, 0);
  printf("%d %d\n", snprintf(small, sizeof small, "%d", count * 1000000), snprintf(0, 0, "%x", count));
  printf("%d\n", sprintf(small + 2, "%o", count) + puts(small));
  printf(" %d\n", printf("ends in %"));
}
