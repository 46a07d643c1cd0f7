// Shapes in which sharing a register, or fusing steps, could go wrong.
#include <stdarg.h>
#include <stdio.h>

static int swaps(int n) {
  int a = 1, b = 2, c = 3;
  while (n--) {
    int held = a;
    a = b, b = c, c = held + n;
  }
  return a * 10000 + b * 100 + c;
}

static int old_values(int x, const short *p) {
  int y = x++ * 3, z = *p++;
  z += *--p + p[x - 4] + (x = y + 1);
  return x-- > 2 && y ? x + z : (y = z) + 1;
}

static long reversed(long a, long b, int n) { return n ? a - reversed(b, a + n, n - 1) * b : a; }

static int chain(const int *outer, int n) {
  int mine[2] = {*outer + n, n};
  return n ? chain(mine, n - 1) + mine[0] * mine[1] : *outer;
}

static int classify(long x) {
  switch (x) {
  case 0: return 5;
  case 2: x += 7;
  case 3: return x;
  case -1: return 6;
  case 1L << 40: return 7;
  }
  return 8;
}

static int sized_late(int n) {
  int sum = 0;
  for (int i = 1; i < n; i++) {
    int row[i * 2000]; // 400 MB in all, unless each is released
    row[i] = i;
    sum += *(volatile int *)&row[i];
  }
  return sum;
}

static double total(int depth, const char *kinds, ...) {
  va_list list, again;
  double sum = depth ? total(depth - 1, "di", 0.5, depth) : 0;
  va_start(list, kinds);
  va_copy(again, list);
  for (; *kinds; kinds++)
    sum = sum * 2 + (*kinds == 'd' ? va_arg(list, double) : *kinds == 'l' ? va_arg(list, long) : va_arg(list, int));
  sum += va_arg(again, double);
  va_end(list);
  va_end(again);
  return sum;
}

static void say(int skipped, ...) {
  va_list list;
  va_start(list, skipped);
  vprintf(va_arg(list, const char *), list);
  va_end(list);
}

int (*volatile choices[])(int) = {swaps, sized_late};
volatile int four = 4;

int main(void) {
  static const short table[] = {-1, -2, -3, -4, -5};
  printf("%d %d\n", choices[0](10), choices[1](320));
  printf("%d %d\n", old_values(four, table + 2), old_values(four - 2, table + 2));
  printf("%ld %d\n", reversed(3, four, 9), chain(&(int){2}, four));
  for (long x = -four; x < 5; x++)
    printf("%d%d", classify(x), classify(x * (1L << 40)));
  say(0, " %g %s %d\n", total(four, "dilddddddddiiiiiii", 1.5, -2, 3L << 33, 1., 2., 3., 4., 5., 6., 7., 8., 1, 2, 3, 4, 5, 6, 7), "and", -9);
  return four;
}
