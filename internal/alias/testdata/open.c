// Each comment lists the objects that the accesses on its line may touch.
// A constant has the mark =, and a local that escapes has ^.
#include <stdint.h>

int shared[4];
static int hidden[4], lent[4], fixed[4] = {1, 2, 3, 4};
static volatile int port;
const int table[4] = {5, 6, 7, 8};
static const int *const tables[2] = {table, lent};
static int *remembered;

void bench(void (*use)(int *), int n) { use(lent); hidden[n] = fixed[n]; }

int plain(int *p, int n) {
  n += shared[n];   // shared
  n += hidden[n];   // hidden
  n += lent[n];     // lent
  n += fixed[n];    // fixed=
  n += port;        // port
  return p[n];      // lent outside shared
}

int integer_argument(uintptr_t address) {
  shared[0] = 1;            // shared
  return *(int *)address;   // outside shared
}

int restricted(int *restrict a, int *restrict b, int *c, long n) {
  n = c[n];                                           // outside
  a[n] = 1;                                           // a
  *(n ? a : b) = 2;                                   // a b
  *(int *)(((uintptr_t)b + 15) & ~(uintptr_t)15) = 3; // b
  for (int *p = a; p != c; p++)
    *p = 4;                                           // a
  return b[a - c];                                    // b
}

int stored(int *restrict a, int **slot, int **other, int *c) {
  *slot = a;       // outside
  int *p = *other; // outside
  *c = 0;          // outside
  return *p;       // a outside
}

int bytewise(int *restrict a, int *restrict b) {
  int *p;
  for (int i = 0; i < 8; i++)
    ((char *)&p)[i] = ((char *)&a)[i]; // a p
  *b = 0;                              // b
  int *q = p;                          // p
  return *q;                           // a
}

static void copy(int *restrict to, int *restrict from) {
  *to = *from; // outside
}
void inlined_restrict(int *a, int *b) { copy(a, b); }

int through_constant(int n) {
  const int *p = tables[n]; // tables=
  return *p;                // lent table=
}

int from_an_earlier_call(int n) {
  int *p = remembered; // remembered
  remembered = lent;   // remembered
  return p[n];         // lent outside
}

int escaping(int **out, long *length, int n) {
  int kept[4], gone[4], *inner[2], *p = kept;
  inner[n] = gone;         // inner^
  *out = (int *)inner;     // outside
  gone[n] = 1;             // gone^
  while (n--)
    *p++ = n;              // kept
  *length = p - kept;      // outside
  return 0;
}

int device(int n) {
  int own[2];
  return (n ? (int *)0x40000000 : own)[n]; // outside own
}

void distinct(int *a, int *b) {
  int x = *a; // a
  *b = x;     // b
}
