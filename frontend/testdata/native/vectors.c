// Loops that the optimiser turns into vectors, and vectors written by hand.
int printf(const char *, ...);
#define KEEP __attribute__((noinline))
#define EACH for (int i = 0; i < n; i++)
enum { N = 77 };

typedef int four __attribute__((vector_size(16)));
typedef unsigned char sixteen __attribute__((vector_size(16)));

int a[N], b[N];
unsigned char bytes[N];
float reals[N];
four table = {9, -8, 7, -6};

KEEP int sum(int n) { int s = 0; EACH s += a[i] * b[n - 1 - i]; return s; }
KEEP int largest(int n) { int m = -1000; EACH m = a[i] > m ? a[i] : m; return m; }
KEEP int any(int n) { int found = 0; EACH if (a[i] == 12) found = 1; return found; }
KEEP void brighten(int n) { EACH bytes[i] = bytes[i] > 155 ? 255 : bytes[i] + 100; }
KEEP void guarded(int *restrict to, const int *restrict from, int n) { EACH if (bytes[i] & 1) to[i] = from[i] + 1; }
KEEP int indirect(int n) { int s = 0; EACH s ^= a[bytes[i] & 63]; return s; }
KEEP void convert(int n) { EACH reals[i] = __builtin_fabsf(a[i] * 0.5f) - (b[i] < 0); }
KEEP void point(int **to, int n) { EACH to[i] = a + i; }

KEEP int by_hand(int i) {
  four v = __builtin_shufflevector(table, table * 3, 7, 0, 5, 2);
  v[i & 3] = 1000;
  v += (v > 0) & (table >> 1);
  return v[(i + 1) & 3] + ((sixteen)v)[i];
}

int main(void) {
  volatile int n = N;
  int *pointers[N];
  EACH a[i] = i * 37 % 101 - 50, b[i] = 30 - i, bytes[i] = i * 29;
  brighten(n), guarded(b, a, n), convert(n), point(pointers, n);
  printf("%d %d %d %d\n", sum(n), largest(n), any(n), indirect(n));
  EACH printf("%d %d %g %d %d\n", b[i], bytes[i], reals[i], *pointers[i], by_hand(i & 15));
}
