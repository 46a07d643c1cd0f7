// Locals that must end up in registers, and twins that must not.
#include <stdio.h>
#include <string.h>

typedef struct { int x, y; } point;
typedef struct { long a; short b; char c[3]; double d; } wide;
typedef struct __attribute__((packed)) { char tag; int value; short rest; } packed;

static void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }
static void bump(int **p) { if (p && *p) **p += 3; }
static point flip(point p) { point q = {p.y, p.x + 1}; return q; }
static wide grow(wide w) { w.a += w.b; w.c[1] ^= 5; return w; }
static int twice(int x) { return 2 * x; }
static int apply(int (*f)(int), int x) { return f ? f(x) : x; }
static int sum(int n) { int a[4]; for (int i = 0; i < 4; i++) a[i] = n + i; return a[n & 3]; }

// through_pointers: locals=0 loads=0 stores=0
int through_pointers(int a, int b) {
  int *p = &a;
  for (int i = 0; i < b; i++) { swap(&a, &i); swap(&i, &a); bump(&p); bump(0); }
  return a;
}

// structs: locals=0 loads=0 stores=0
int structs(int a, int b) {
  point p = {a, b};
  wide w;
  memset(&w, a, sizeof w);
  for (int i = 0; i < b; i++) { p = flip(p); w = grow(w); }
  return p.x * 7 + p.y + (int)w.a + w.c[1];
}

// unions: locals=0 loads=0 stores=0
int unions(int a, int b) {
  union { long l; int i[2]; unsigned char c[8]; packed p; } u;
  u.l = a * 0x123456789L;
  if (b & 1) u.c[3] = b;
  u.p.value += 77777;
  memmove(u.c + 1, u.c, 6);
  return u.i[0] ^ u.i[1] ^ u.p.rest;
}

// known_callee: locals=0 loads=0 stores=0
int known_callee(int a, int b) {
  struct { int (*f)(int); } table;
  table.f = twice;
  return apply(table.f, a) + apply(0, b);
}

// indexed: locals=2 loads=2 stores=2
int indexed(int a, int b) { return sum(a) * sum(b); }

static int last_of(int length, int x) { int a[length]; for (int i = 0; i < length; i++) a[i] = x * i; return a[length - 1]; }
// known_length: locals=1
int known_length(int a, int b) { return last_of(3, a) + b; }

// kept_volatile: locals=1 loads=2 stores=1
int kept_volatile(int a, int b) { volatile int v = a; return v + v + b; }

// chosen: locals=2
int chosen(int a, int b) { *(a < b ? &a : &b) += 1; return a * 5 + b; }

int cell;
// globals_untouched: locals=0 loads=3 stores=2
int globals_untouched(int a, int b) { cell = a; cell = b; int unused = cell; (void)unused; return cell + cell; }

packed record = {1, 2, 3};
// unaligned: locals=0 loads=4 stores=4
int unaligned(int a, int b) { return record.value += a * 0x1010101 + b; }

wide kept = {1, 2, {3, 4, 5}, 6};
// copied: locals=0
int copied(int a, int b) { wide w = kept; w.b += a; w.c[2] = b; kept = w; return kept.b + kept.c[2] + kept.c[0]; }

int main(void) {
  int (*tests[])(int, int) = {through_pointers, structs, unions, known_callee, indexed, known_length,
                              kept_volatile, chosen, globals_untouched, unaligned, copied};
  for (unsigned t = 0; t < sizeof tests / sizeof *tests; t++)
    for (int n = 0; n < 6; n++)
      printf("%d\n", tests[t](5 - 3 * n, n));
}
