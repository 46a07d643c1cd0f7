// Structures as values, bit-fields, packed fields, variable-length arrays and variadic functions.
#include <stdarg.h>
int printf(const char *, ...);
#define KEEP __attribute__((noinline))

struct pair { long a; double b; };
struct three { float x, y, z; };
struct odd { char c[3]; };
struct large { int n[9]; };
struct fields { unsigned a : 3; int b : 17; unsigned long c : 33; } __attribute__((packed));
struct mixed { char c; __int128 wide; short s; };

KEEP struct pair swap(struct pair p) { return (struct pair){(long)p.b, (double)p.a}; }
KEEP struct three turn(struct three t) { return (struct three){t.y, t.z * 2, -t.x}; }
KEEP struct odd next(struct odd o) { o.c[2] += o.c[0]; return o; }
KEEP struct large spoil(struct large l) { l.n[8] += l.n[0]; l.n[0] = 0; return l; }
KEEP void bump(struct fields *f) { f->a += 5; f->b -= 70000; f->c *= 77; }

KEEP int triangle(int n) {
  int total = 0;
  for (int size = 1; size <= n; size++) {
    int row[size];
    for (int i = 0; i < size; i++) row[i] = i * size;
    total += row[size / 2];
  }
  return total;
}

#ifdef __x86_64__
KEEP double gather(int n, ...) {
  va_list ap, again;
  va_start(ap, n);
  va_copy(again, ap);
  double sum = va_arg(ap, int) + va_arg(again, int);
  sum += va_arg(ap, struct three).z;
  sum += va_arg(ap, struct large).n[8];
  sum += va_arg(ap, double);
  va_end(again);
  va_end(ap);
  return sum * n;
}
#else
#define gather(times, i, t, l, d) (((double)(i) + (i) + (t).z + (l).n[8] + (d)) * (times))
#endif

struct mixed mixed[2] = {{1, -2, 3}, {4, (__int128)5 << 70, 6}};
volatile int seven = 7;

int main(void) {
  struct pair p = swap((struct pair){seven, 9.5});
  struct three t = turn((struct three){1, 2, seven});
  struct odd o = next((struct odd){{seven, 2, 3}});
  struct large l = {{seven, [8] = 4}}, m = spoil(l);
  struct fields f = {seven, -3, 0x1fffffff1};
  bump(&f);
  printf("%ld %g %g %g %g %d\n", p.a, p.b, t.x, t.y, t.z, o.c[2]);
  printf("%d %d %d %d %d %lx\n", l.n[0], l.n[8], m.n[8], f.a, f.b, (unsigned long)f.c);
  printf("%d %g\n", triangle(seven), gather(2, seven, t, m, 0.25));
  printf("%d %ld\n", mixed[seven & 1].s, (long)(mixed[seven & 1].wide >> 68));
}
