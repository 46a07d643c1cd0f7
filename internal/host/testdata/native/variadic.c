// It has no system header, so that it compiles for any processor.
#include <stdarg.h>

int printf(const char *, ...), vprintf(const char *, va_list);

struct floats { float x, y, z; };
struct longs { long x, y; };
struct large { long x[5]; };

void show(const char *format, ...) {
  va_list list, again;
  va_start(list, format);
  struct floats f = va_arg(list, struct floats);
  struct longs l = va_arg(list, struct longs);
  struct large g = va_arg(list, struct large);
  va_copy(again, list);
  printf("%g %g %ld %ld %d\n", f.x, f.z, l.y, g.x[4], va_arg(again, int));
  vprintf(format, list);
  va_end(again);
  va_end(list);
}

int main(void) {
  show("%d %g %s\n", (struct floats){1, 2, 3}, (struct longs){4, 5}, (struct large){{[4] = 6}}, -7, 8.5, "nine");
}
