// Streams, descriptors, scanf, strtod, errno and atexit.
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void streams(void) {
  FILE *f = tmpfile();
  char text[16] = "", *line = NULL;
  size_t room = 0;
  fputs("first line\r\nsecond\n12 0x1f 2.5e1;rest", f);
  printf("%ld\n", ftell(f));
  rewind(f);
  for (int i = 0; i < 2; i++)
    printf("[%s]", fgets(text, 8, f));
  ungetc(getc(f) - 32, f);
  printf("%ld ", ftell(f));
  long length = getline(&line, &room, f);
  int a, b;
  float x;
  int count = fscanf(f, "%d%i %f;", &a, &b, &x);
  printf("%ld %s %d %d %d %g\n", length, line, count, a, b, x);
  fseek(f, -2, SEEK_CUR);
  fputc('#', f);
  fseek(f, -6, SEEK_END);
  printf("%zu ", fread(text, 4, 3, f));
  printf("%.4s %d %d\n", text, feof(f), ferror(f));
  printf("%d\n", fscanf(f, "%d", &a));

  struct stat status;
  int descriptor = fileno(f);
  printf("%zd ", write(descriptor, "tail", 4));
  fstat(descriptor, &status);
  printf("%ld %d %ld ", status.st_size, S_ISREG(status.st_mode), lseek(descriptor, -5, SEEK_END));
  printf("%zd %.5s\n", read(descriptor, text, sizeof text), text);
  printf("%d ", fclose(f));
  printf("%d ", close(descriptor));
  puts(strerror(errno));
  if (!fopen("/no/such/file", "r") && open("/no/such/file", O_RDONLY) < 0 && stat("/no/such/file", &status))
    perror("open");
}

static int scan(const char *text, const char *format, ...) {
  va_list list;
  va_start(list, format);
  int count = vsscanf(text, format, list);
  va_end(list);
  return count;
}

static void scanning(void) {
  const char *texts[] = {"", "  ", "x", "12345 ab]c-", "-077%z", "+9,1e3 q"};
  const char *formats[] = {"%d%s", "%3u%2c", "%*d %[]a-c]%n", "%i%%%c", "%hhx,%lf", " %n%[^,b]", "x%d", "%lo%4s"};
  for (int i = 0; i < 6 * 8; i++) {
    long a[2] = {0}, b[2] = {0};
    int count = scan(texts[i / 8], formats[i % 8], a, b);
    printf("%d %lx %lx\n", count, *a, *b);
  }
  char word[8];
  printf("%d %s\n", scanf("%7s", word), word);
}

static void numbers(void) {
  const char *texts[] = {" 1.5x", "-.5e-1", "1e", "1e+", "0x1.8p1", "0x.8", "0x", ".", "-inf", "Infinity", "nan(1", "1e999", "1e-999", "1_0", "16777217.0000001"};
  for (int i = 0; i < 15; i++) {
    char *end;
    errno = 0;
    double x = strtod(texts[i], &end);
    printf("%a %ld %d ", x, end - texts[i], errno);
    printf("%a\n", strtof(texts[i], NULL));
  }
}

static void second(void) { puts("second"); }
static void first(void) { puts("first"); }

int main(void) {
  atexit(second);
  atexit(first);
  streams();
  scanning();
  numbers();
  printf("%d %s %p\n", clock() > 0, getenv("PATH"), getenv("no such variable"));
  exit(3);
}
