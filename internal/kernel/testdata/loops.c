// Loop shapes. "toptested" counts the loops with a latch that cannot leave.
#include <stdio.h>

int data[16] = {3, 1, 4, 1, 5, 9, 2, 6, 0, 3, 5, 8, 9, 7, 9, 0};

// counted: loops=1 toptested=0 branches=2 mustend=1
int counted(int n) { int s = 0; for (int i = 0; i < n; i++) s += data[i]; return s; }

// fixed_nest: loops=2 toptested=0 branches=2 mustend=2
int fixed_nest(int n) {
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++) n += data[i * 4 + j];
  return n;
}

static int least(int a, int b) { if (a < b) return a; return b; }
// branching_head: loops=1 toptested=0 mustend=1
int branching_head(int n) { int s = 0; for (int i = 0; i < least(n, 5); i++) s = s * 3 + i; return s; }

// both_tests: loops=1 toptested=0 branches=3
int both_tests(int n) { int i = 0; while (i < n && data[i]) i++; return i; }

// leaves_scopes: loops=2 toptested=0 branches=6 mustend=2
int leaves_scopes(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) {
      int x = data[i] + data[j];
      if (x == 14) return i * 16 + j;
      if (x == 5) break;
    }
  return -1;
}

// bottom_tested: loops=1 toptested=0 loads=1
int bottom_tested(int n) { do { if (!data[n]) break; } while (++n < 14); return n; }

// never_entered: loops=0 loads=0
int never_entered(int n) { for (int i = 0; i < 0; i++) n += data[i]; return n; }

// may_not_end: loops=1 mustend=0
int may_not_end(int n) { for (;;) { for (int i = 0; i < 0; i++) n++; if (n > 20) return n; n = n * 2 + 1; } }

// promised: loops=1 toptested=0 independent=1
int promised(int n) {
#pragma omp simd
  for (int i = 0; i < n; i++) data[i] ^= 16;
  return data[0];
}

// promise_kept: loops=1 toptested=1 independent=1
int promise_kept(int n) {
#pragma clang loop vectorize(assume_safety)
  for (int i = n; data[i] & 15; i++) data[i] ^= 32;
  return data[n];
}

// two_entries: loops=1 mustend=0
int two_entries(int n) {
  if (n & 1) goto inside;
  while (n < 500) {
    n *= 2;
  inside:
    n += 3;
  }
  return n;
}

int main(void) {
  int (*tests[])(int) = {counted, fixed_nest, branching_head, both_tests, leaves_scopes, bottom_tested,
                         never_entered, may_not_end, promised, promise_kept, two_entries};
  for (unsigned t = 0; t < sizeof tests / sizeof *tests; t++)
    for (int n = 0; n < 12; n++)
      printf("%d\n", tests[t](n));
}
