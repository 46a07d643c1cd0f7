// Recursion, function pointers, the stack and variadic functions.
#include <stdarg.h>
#include <stdio.h>

int cells[8];

// gcd: locals=0 loops=1
unsigned gcd(unsigned a, unsigned b) { return b ? gcd(b, a % b) : a; }

static int odd(int n);
// even: locals=0 loops=1
int even(int n) { return n ? odd(n - 1) : 1; }
static int odd(int n) { return n ? even(n - 1) : 0; }

// A frame holds n, but neither the parameter that never changes nor the number of the only site.
// power: locals=1 stores=1
unsigned power(unsigned base, int n) { return n ? power(base, n - 1) * base + n : 1; }

// The two sites keep one value each, in the same slot.
// fibonacci: locals=2 loads=3
int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

// ackermann: locals=1
int ackermann(int m, int n) { return !m ? n + 1 : ackermann(m - 1, n ? ackermann(m, n - 1) : 1); }

// A call that is given a local's address is no tail call.
static int chain(int n, const int *above) {
  int mine = *above * 3 + n;
  return n ? chain(n - 1, &mine) : *above;
}
// addressed: stores=2
int addressed(int n) { return chain(n, cells); }

static long wide(int n, char c);
static void none(int n) {
  for (int i = 0; i < n; i++)
    cells[i] += wide(i, n);
}
static char narrow(int n) { return n & 1 ? wide(n - 1, 1) : n; }
static long wide(int n, char c) {
  none(n);
  return narrow(n) * 100000000000 + narrow(n / 2) + c;
}
// ring: loads=9
int ring(int n) { return wide(n, 2) >> 3; }

static int twice(int x) { return 2 * x; }
static int fetch(int x) { return cells[x & 7]; }
static int record(int x) { return cells[x & 7] = x; }
static long other_type(long x) { return cells[1] += x; }
static int (*const readers[])(int) = {twice, fetch};
int (*hook)(int) = record;
long (*other_hook)(long) = other_type;
static int apply(int f(int), int x) { return f(x); }

// tabled: stores=0 loads=2
int tabled(int n) { return readers[n & 1](n); }
// chosen: loads=0 stores=1
int chosen(int n) { return (n & 1 ? twice : record)(n); }
// hooked: loads=2 stores=1
int hooked(int n) { return hook(n); }
// known: branches=0 stores=0
int known(int n) { return apply(twice, n); }

// Without the release at the end of each round, the stack would overflow.
// rounds: locals=1
int rounds(int n) {
  int sum = 0;
  for (int round = 0; round < 3000; round++) {
    int list[n + 4];
    list[n] = round, list[0] = n;
    sum += list[n];
  }
  return sum;
}

static int linked(int n) {
  struct node { struct node *next; int value; } *head = 0;
  for (int i = 0; i < n; i++) {
    struct node *fresh = __builtin_alloca(sizeof *fresh);
    *fresh = (struct node){head, i};
    head = fresh;
  }
  for (; head; head = head->next)
    n = n * 3 + head->value;
  return n;
}
// lists: locals=1
int lists(int n) {
  int sum = 0;
  for (int round = 0; round < 3000; round++)
    sum += linked(n);
  return sum;
}

static long next_of(va_list *list) { return va_arg(*list, long); }
static long total(int n, ...) {
  va_list list, again;
  va_start(list, n);
  va_copy(again, list);
  long sum = va_arg(again, int);
  for (int i = 0; i < n; i++)
    sum = sum * 5 + va_arg(list, int) + next_of(&list);
  va_end(again);
  va_end(list);
  return n > 1 ? sum + total(n - 1, 1, sum, 2, 3l) : sum;
}
// unnamed: loops=3
int unnamed(int n) { return total(3, n, 1l << 33, -n, 4l, 5, 6l) >> 1; }

int main(void) {
  for (int n = 0; n < 6; n++) {
    printf("%u %d %u %d %d\n", gcd(n * 12, 18), even(n), power(3, n), fibonacci(n + 5), ackermann(2, n));
    printf("%d\n", addressed(n));
    printf("%d\n", ring(n));
    printf("%d\n", tabled(n));
    printf("%d\n", chosen(n));
    printf("%d %d %d %d %d\n", hooked(n), known(n), rounds(n), lists(n), unnamed(n));
  }
}
