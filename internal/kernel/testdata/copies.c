// Block copies of every length, direction and alignment.
#include <stdio.h>
#include <string.h>

union { long l[40]; int i[80]; char c[320]; } u;
short small[4];
long other[40];

// move_bytes: loops=2
void move_bytes(int a, int n) { memmove(u.c + 3, u.c + a, n); }
// move_words: loops=4
void move_words(int a, int n) { memmove(u.i + 3, u.i + a, n); }
// move_whole_words: loops=2
void move_whole_words(int a, int n) { memmove(u.i + 3, u.i + a, n * sizeof(int)); }
// move_fixed: loops=2
void move_fixed(int a, int n) { memmove(u.l + a, u.l + n % 5, 203); }
// move_short: loops=0 loads=5 stores=5
void move_short(int a, int n) { memmove(u.l + a, u.l + n % 5, 23); }
// move_up: loops=1
void move_up(int a, int n) { memmove(u.c + 1, u.c, a + n); }
// move_apart: loops=2
void move_apart(int a, int n) { memmove(u.l + a, other, n); }
// fill: loops=2
void fill(int a, int n) { memset(u.l + a, n, n); }
// fill_like_its_uses: loops=0 stores=5
void fill_like_its_uses(int a, int n) { memset(small, a, sizeof small); small[n & 3] = 9; }

int main(void) {
  void (*tests[])(int, int) = {move_bytes, move_words, move_whole_words, move_fixed, move_short,
                               move_up, move_apart, fill, fill_like_its_uses};
  for (unsigned t = 0; t < sizeof tests / sizeof *tests; t++) {
    unsigned hash = 0;
    for (int a = 0; a < 6; a++)
      for (int n = 0; n < 20; n++) {
        for (int i = 0; i < 40; i++) u.l[i] = other[39 - i] = (i + 1) * 0x0123456789abcdL;
        tests[t](a, n);
        for (int i = 0; i < 80; i++) hash = hash * 31 + u.i[i] + small[i & 3];
      }
    printf("%u\n", hash);
  }
}
