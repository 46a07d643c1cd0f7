// Built-in functions, and idioms for which the optimiser has intrinsics.
int printf(const char *, ...);

unsigned long values[] = {1, 0x80, 0x7fffffff, 0x80000000, 0xfedcba9876543210, -1ul, 1ul << 63};

static int classify(unsigned __int128 x) {
  switch (x) {
  case 1: return 10;
  case (unsigned __int128)0x80 << 64 | 1: return 20;
  }
  return 30;
}

int main(void) {
  for (int i = 0; i < 49; i++) {
    unsigned long x = values[i / 7], y = values[i % 7], product;
    unsigned u = x, v = y;
    int sum, carried = __builtin_add_overflow((int)u, (int)v, &sum), wrapped = __builtin_mul_overflow(x, y, &product);
    printf("%d %d %d %lx ", __builtin_clzl(x), __builtin_ctzl(x), __builtin_popcount(u), __builtin_bswap64(x));
    printf("%x %x %d %d %lx %d ", __builtin_bitreverse32(u), __builtin_rotateleft32(u, i), sum, carried, product, wrapped);
    printf("%d %x %d ", (x > y) - (x < y), u > v ? u - v : 0, classify((unsigned __int128)(x - 1 ? x : 0) << 64 | y));
    printf("%lx %ld\n", (long)((unsigned __int128)x * y / (y | 3) >> 3), __builtin_expect(i, 0) + __builtin_constant_p(x));
  }
  char text[] = "abcdefghij";
  __builtin_memmove(text + 2, text, values[0] + 4);
  __builtin_memset(text, '-', values[0]);
  __builtin_prefetch(text);
  __asm__ volatile("" ::: "memory");
  printf("%s\n", text);
}
