// Literals to the last bit, comparisons and classes of edge values, and conversions of wide integers.
int printf(const char *, ...);
#define COUNT(a) (int)(sizeof(a) / sizeof *(a))

double doubles[] = {0.0, -0.0, 0.1, -1.5, 5e-324, 2.2250738585072014e-308, 1.7976931348623157e308,
                    __builtin_inf(), -__builtin_inf(), __builtin_nan("0x123"), -__builtin_nan(""), __builtin_nans("5")};
float singles[] = {0.1f, -1e-45f, 1.1754942e-38f, 16777216.f, 3.4028235e38f, __builtin_inff(), __builtin_nanf("0x45"), __builtin_nansf("1")};
double large[] = {0.75, 3.5, -7e15, 1.8446744073709552e19, -1.2345e30, 1.7e38};
unsigned __int128 wide[] = {0, 5, -1ul, (unsigned __int128)1 << 127, -(unsigned __int128)3,
                            ((unsigned __int128)0x20000000000001 << 60) + 1, (unsigned __int128)0x20000000000001 << 60};

static unsigned long bits(double x) { return (union { double x; unsigned long n; }){x}.n; }
static unsigned single_bits(float x) { return (union { float x; unsigned n; }){x}.n; }

int main(void) {
  for (int i = 0; i < COUNT(doubles); i++) {
    double x = doubles[i];
    printf("%lx %lx %lx %d%d%d%d%d ", bits(x), bits(-x), bits(__builtin_fabs(x)), !!__builtin_isnan(x), !!__builtin_isinf(x),
           !!__builtin_isfinite(x), !!__builtin_isnormal(x), !!__builtin_signbit(x));
    for (int j = 0; j < COUNT(doubles); j++) {
      double y = doubles[j];
      printf("%d%d%d%d%d%d%d%g ", x < y, x >= y, x == y, x != y, !(x > y), __builtin_islessgreater(x, y),
             __builtin_isunordered(x, y), __builtin_copysign(2, y));
    }
    printf("\n");
  }
  for (int i = 0; i < COUNT(singles); i++) printf("%x %d\n", single_bits(singles[i]), __builtin_fpclassify(0, 1, 2, 3, 4, singles[i]));
  for (int i = 0; i < COUNT(large); i++) {
    __int128 n = large[i], m = (float)large[i];
    printf("%lx %lx %lx %lx\n", (long)(n >> 64), (long)n, (long)(m >> 64), bits(__builtin_sqrt(__builtin_fabs(large[i]))));
  }
  for (int i = 0; i < COUNT(wide); i++)
    printf("%lx %lx %x %x\n", bits(wide[i]), bits((__int128)wide[i]), single_bits(wide[i]), single_bits((__int128)wide[i]));
}
