// Conversions round once, to nearest even: 2^60 + 2^36 + 1 would round down by way of a double.
// cosim --memory sram
#include "../bench.h"

#define N 6

long long integers[N] = {0, -1, (1 << 24) + 1, (1 << 24) + 3, (1LL << 60) + (1LL << 36) + 1, -0x7fffffffffffffff - 1};
double reals[N] = {-0.0, -0.99, 0x1.8p-149, 1.5, 126.999999999, 0x1.000001p0};
float singles[N][4];
double doubles[N][3];
long long truncated[N][3];

void kernel(void) {
  for (int i = 0; i < N; i++) {
    long long n = integers[i];
    double x = reals[i];
    singles[i][0] = n;
    singles[i][1] = (unsigned long long)n;
    singles[i][2] = (short)n;
    singles[i][3] = x;
    doubles[i][0] = n;
    doubles[i][1] = (unsigned)n;
    doubles[i][2] = (float)x;
    truncated[i][0] = (signed char)x;
    truncated[i][1] = (int)(float)(x * -1e7);
    truncated[i][2] = x > 0 ? (unsigned long long)(x * 1e17) : 0;
  }
}

int main(void) {
  kernel();
  SHOW(singles);
  SHOW(doubles);
  SHOW(truncated);
}
