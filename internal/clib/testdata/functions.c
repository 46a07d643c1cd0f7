// The functions in C whose results the accuracy test and the host's tests do not cover.
#define _GNU_SOURCE
#include <complex.h>
#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void characters(void) {
  int (*tests[])(int) = {isupper, islower, isalpha, isdigit, isxdigit, isspace, isprint, isgraph, isblank, iscntrl, ispunct, isalnum, tolower, toupper};
  for (int c = -128; c < 256; c++) {
    printf("%d %d %d", (*__ctype_b_loc())[c], (*__ctype_tolower_loc())[c], (*__ctype_toupper_loc())[c]);
    for (int i = 0; i < 14; i++)
      printf(" %d", tests[i](c));
    puts("");
  }
}

static int sign(int n) { return (n > 0) - (n < 0); }
static long place(const char *found, const char *in) { return found ? found - in : -1; }

static void strings(void) {
  const char *words[] = {"", "a", "ab", "aB", "aab", "b,a;;ab,", "\xe9t", " -12x", "+7"};
  for (int i = 0; i < 9 * 9; i++) {
    const char *a = words[i / 9], *b = words[i % 9];
    char text[32] = "....................", *rest = text;
    printf("%d %d %d %d ", sign(strcmp(a, b)), sign(strncmp(a, b, 2)), sign(strcasecmp(a, b)), sign(strncasecmp(a, b, 1)));
    printf("%ld %ld %ld %ld ", place(strstr(a, b), a), place(strchr(a, *b), a), place(strrchr(a, *b), a), place(strpbrk(a, b), a));
    printf("%zu %zu %zu %d %ld ", strspn(a, b), strcspn(a, b), strnlen(a, 2), atoi(a), place(memchr(a, *b, strlen(a)), a));
    fwrite(strncpy(text, a, 4), 1, 6, stdout);
    printf(" %s", strncat(strcat(strcpy(text, a), b), a, 2));
    for (char *token = strtok(text, b); token; token = strtok(NULL, b))
      printf("[%s]", token);
    printf("%ld", stpcpy(text, a) - text);
    while (rest)
      printf("<%s>", strsep(&rest, b));
    puts("");
  }
}

static int by_tens(const void *a, const void *b) { return *(int *)a / 10 - *(int *)b / 10; }

static void sorting(void) {
  for (int n = 0; n < 40; n += 3) {
    int items[40], key = 55;
    for (int i = 0; i < n; i++)
      items[i] = rand() % 100;
    qsort(items, n, sizeof *items, by_tens);
    for (int i = 0; i < n; i++)
      printf("%d ", items[i]);
    printf("%ld\n", place(bsearch(&key, items, n, sizeof *items, by_tens), (char *)items));
    srand(n * 0x12345678u);
    srand48(n);
    printf("%ld %a\n", random(), drand48());
    printf("%ld\n", lrand48());
    printf("%ld %d %ld\n", mrand48(), div(-n, 7).rem, ldiv(-n, 7).quot);
  }
}

// Blocks of every size class keep their contents while others come and go, and freed ones are used again.
static void heap(void) {
  unsigned char *blocks[16] = {0};
  size_t sizes[16] = {0}, damaged = 0;
  for (int round = 0; round < 4000; round++) {
    int i = rand() % 16, bits = rand() % 18;
    size_t size = 1 + rand() % (1 << bits);
    damaged += sizes[i] && (blocks[i][0] != i || blocks[i][sizes[i] - 1] != i);
    blocks[i] = realloc(blocks[i], size);
    damaged += sizes[i] && blocks[i][0] != i;
    memset(blocks[i], i, sizes[i] = size);
  }
  for (int round = 0; round < 100; round++) {
    void *large;
    damaged += posix_memalign(&large, 4096, 300 << 20) || (uintptr_t)large % 4096;
    free(large);
    char *zeros = calloc(100, 1000);
    damaged += zeros[99999]++;
    free(zeros);
  }
  printf("%zu %p %p\n", damaged, malloc(-1), calloc(1ul << 33, 1ul << 33));
}

static void options(void) {
  char *argv[] = {"tool", "in", "-ab1", "more", "-b", "2", "-x", "-c", "-c3", "--", "-a", NULL};
  opterr = 0;
  for (int letter; (letter = getopt(11, argv, "ab:c::")) != -1;)
    printf("%c %s %d\n", letter == '?' ? optopt : letter, optarg ? optarg : "none", optind);
  while (argv[optind])
    puts(argv[optind++]);
}

static void exact(void) {
  double values[] = {-0.0, 0.5, -2.5, 3.5, 1e-310, 1e15 + 0.5}, integer, s, c;
  for (int i = 0, exponent; i < 6; i++) {
    double x = values[i], fraction = modf(x, &integer), digits = frexp(x, &exponent);
    sincos(x, &s, &c);
    printf("%a %a %a %d %ld %ld %a %a %.9g %.9g\n", fraction, integer, digits, exponent, lround(x), lrintf(x), fmin(x, NAN), fmaxf(1, x), s, c);
  }
  printf("%f %f %f %f %f\n", log(values[2]), asin(values[2]), pow(values[2], 0.5), fmod(1, values[0]), sin(1 / values[0]));
}

// To C, every number with an infinite part is the same infinity. Adding 0 hides the sign of a zero.
static void show(double complex z) {
  if (isinf(creal(z)) || isinf(cimag(z)))
    printf("inf ");
  else
    printf("%.6g,%.6g ", isnan(creal(z)) ? NAN : creal(z) + 0., isnan(cimag(z)) ? NAN : cimag(z) + 0.);
}

static void complex_numbers(void) {
  static const double parts[] = {0, -1.5, 7, INFINITY, NAN};
  for (int i = 0; i < 625; i++) {
    double complex a = __builtin_complex(parts[i % 5], parts[i / 5 % 5]), b = __builtin_complex(parts[i / 25 % 5], parts[i / 125]);
    float complex c = a, d = b;
    show(a * b), show(a / b), show(c * d), show(c / d);
    printf("%.9g %.9g %.5g %.5g\n", cabs(a), carg(a), cabsf(c), cargf(c));
  }
}

int main(void) {
  characters();
  strings();
  sorting();
  heap();
  options();
  exact();
  complex_numbers();
}
