static inline int kernel(int *restrict to, const int *from, _Bool twice, float scale) {
  int total = 0;
#pragma omp simd
  for (int i = 0; i < 8; i++)
    to[i] = from[i] * scale;
#pragma clang loop unroll_count(4) vectorize(assume_safety)
  for (int j = 0; j < 8; j++)
    total += from[j];
  while (1)
    if (total /= STEP)
      return total << twice;
}
