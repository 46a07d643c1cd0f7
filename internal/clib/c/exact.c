// The functions of math.h whose results IEEE 754 fixes.

enum direction { DOWN, UP, TO_ZERO, NEAREST_AWAY, NEAREST_EVEN };

// Rounds to an integer in the bits of a format with that width and that many in its fraction.
INLINE uint64_t round_bits(uint64_t bits, int width, int fraction, enum direction direction) {
  uint64_t sign = bits & 1ull << (width - 1), size = bits ^ sign, bias = (1 << (width - fraction - 2)) - 1;
  uint64_t one = bias << fraction, half = (bias - 1) << fraction;
  bool away = direction == (sign ? DOWN : UP);
  if (size < one) {
    bool to_one = direction == NEAREST_AWAY ? size >= half : direction == NEAREST_EVEN ? size > half : away && size;
    return sign | (to_one ? one : 0);
  }
  int exponent = (size >> fraction) - bias;
  if (exponent >= fraction)
    return bits;
  uint64_t unit = 1ull << fraction >> exponent;
  uint64_t push = direction == NEAREST_AWAY ? unit / 2 : direction == NEAREST_EVEN ? unit / 2 - !(bits & unit) : away ? unit - 1 : 0;
  return (bits + push) & -unit;
}

INLINE double round_double(double x, enum direction direction) { return from_bits(round_bits(bits_of(x), 64, 52, direction)); }

INLINE float round_float(float x, enum direction direction) {
  union { float x; uint32_t bits; } u = {x};
  u.bits = round_bits(u.bits, 32, 23, direction);
  return u.x;
}

#define ROUNDING(type, name, direction) \
  type(double) name(double x) { return round_double(x, direction); } \
  type(float) name##f(float x) { return round_float(x, direction); }
#define SAME(type) type
#define LONG(type) long

ROUNDING(SAME, floor, DOWN)
ROUNDING(SAME, ceil, UP)
ROUNDING(SAME, trunc, TO_ZERO)
ROUNDING(SAME, round, NEAREST_AWAY)
ROUNDING(SAME, rint, NEAREST_EVEN)
ROUNDING(SAME, nearbyint, NEAREST_EVEN)
ROUNDING(SAME, roundeven, NEAREST_EVEN)
ROUNDING(LONG, lround, NEAREST_AWAY)
ROUNDING(LONG, llround, NEAREST_AWAY)
ROUNDING(LONG, lrint, NEAREST_EVEN)
ROUNDING(LONG, llrint, NEAREST_EVEN)

double sqrt(double x) { return __builtin_sqrt(x); }
float sqrtf(float x) { return __builtin_sqrtf(x); }
double fabs(double x) { return __builtin_fabs(x); }
float fabsf(float x) { return __builtin_fabsf(x); }
double copysign(double x, double y) { return __builtin_copysign(x, y); }
float copysignf(float x, float y) { return __builtin_copysignf(x, y); }
double fmin(double x, double y) { return x < y || y != y ? x : y; }
float fminf(float x, float y) { return x < y || y != y ? x : y; }
double fmax(double x, double y) { return x > y || y != y ? x : y; }
float fmaxf(float x, float y) { return x > y || y != y ? x : y; }
double fdim(double x, double y) { return x <= y ? 0 : x - y; }
float fdimf(float x, float y) { return x <= y ? 0 : x - y; }

INLINE double times_two_to(double x, long n) {
  unpacked u = unpack(x);
  n += u.exponent;
  double result = scale(significand(u), n < -1100 ? -1100 : n > 1100 ? 1100 : n);
  return is_zero(x) || !is_finite(x) ? x : negate_if(is_negative(x), result);
}

double ldexp(double x, int n) { return times_two_to(x, n); }
float ldexpf(float x, int n) { return times_two_to(x, n); }
double scalbn(double x, int n) { return times_two_to(x, n); }
float scalbnf(float x, int n) { return times_two_to(x, n); }

INLINE double split_exponent(double x, int *exponent) {
  unpacked u = unpack(x);
  bool special = is_zero(x) || !is_finite(x);
  *exponent = special ? 0 : u.exponent + 1;
  return special ? x : negate_if(is_negative(x), from_bits((u.digits & FRACTION) | bits_of(0.5)));
}

double frexp(double x, int *exponent) { return split_exponent(x, exponent); }
float frexpf(float x, int *exponent) { return split_exponent(x, exponent); }

double modf(double x, double *integer) {
  *integer = round_double(x, TO_ZERO);
  return __builtin_copysign(x == *integer ? 0 : x - *integer, x);
}

float modff(float x, float *integer) {
  *integer = round_float(x, TO_ZERO);
  return __builtin_copysignf(x == *integer ? 0 : x - *integer, x);
}

// Long division, one step for each bit of the quotient.
INLINE double modulo(double x, double y) {
  if (is_nan(x) || is_nan(y))
    return is_nan(x) ? x : y;
  if (!is_finite(x) || is_zero(y))
    return INVALID;
  if (is_below(x, y))
    return x;
  unpacked a = unpack(x), b = unpack(y);
  uint64_t rest = a.digits;
  for (int steps = a.exponent - b.exponent; steps >= 0; steps--)
    rest = (rest < b.digits ? rest : rest - b.digits) << 1;
  return negate_if(is_negative(x), scale((int64_t)rest, b.exponent - 53));
}

double fmod(double x, double y) { return modulo(x, y); }
float fmodf(float x, float y) { return modulo(x, y); }

// The rest of a division by 2y tells whether the quotient is odd, which decides a tie.
INLINE double nearest_rest(double x, double y) {
  double size = magnitude(y), rest = modulo(magnitude(x), 2 * size);
  if (is_nan(rest))
    return rest;
  bool odd = !is_below(rest, size);
  rest = odd ? rest - size : rest;
  return negate_if(is_negative(x), 2 * rest > size || (odd && 2 * rest == size) ? rest - size : rest);
}

double remainder(double x, double y) { return nearest_rest(x, y); }
float remainderf(float x, float y) { return nearest_rest(x, y); }

// x * y + z with the digits cut to 63 bits or fewer, the last of them set if any later one was. It is digits * 2^exponent.
typedef struct {
  int64_t digits;
  int exponent;
} fused;

INLINE unsigned __int128 shift_sticky(unsigned __int128 n, int shift) {
  shift = shift < 127 ? shift : 127;
  return n >> shift | (n >> shift << shift != n);
}

// The operands are finite and not 0. No digit lies below 2^least, so that a subnormal result is rounded once.
INLINE fused fuse(double x, double y, double z, int least) {
  unpacked a = unpack(x), b = unpack(y), c = unpack(z);
  int of_product = a.exponent + b.exponent, exponent = of_product > c.exponent ? of_product : c.exponent;
  __int128 product = shift_sticky((unsigned __int128)a.digits * b.digits << 20, exponent - of_product);
  __int128 addend = shift_sticky((unsigned __int128)c.digits << 72, exponent - c.exponent);
  __int128 sum = (is_negative(x) != is_negative(y) ? -product : product) + (is_negative(z) ? -addend : addend);
  unsigned __int128 size = sum < 0 ? -sum : sum;
  int shift = size >> 63 ? 64 - __builtin_clzll(size >> 63) : 0;
  exponent -= 124;
  shift = exponent + shift < least ? least - exponent : shift;
  int64_t digits = shift_sticky(size, shift);
  return (fused){sum < 0 ? -digits : digits, exponent + shift};
}

INLINE bool is_ordinary(double x) { return is_finite(x) && !is_zero(x); }

double fma(double x, double y, double z) {
  if (!is_ordinary(x) || !is_ordinary(y))
    return x * y + z;
  if (!is_ordinary(z))
    return is_zero(z) ? x * y : z;
  fused f = fuse(x, y, z, -1076);
  int64_t size = f.digits < 0 ? -f.digits : f.digits;
  if (f.exponent == -1076 && size >> 55 == 0) // the last place is 2^-1074, whatever the conversion would keep
    size = (size + 1 + (size >> 2 & 1)) & -4;
  return negate_if(f.digits < 0, scale(size, f.exponent));
}

// Rounding a double sum to odd keeps the second rounding right.
float fmaf(float x, float y, float z) {
  pair sum = exact_sum((double)x * y, z);
  if (!is_finite(sum.high) || is_zero(sum.low))
    return sum.high;
  return from_bits((bits_of(sum.high) - (is_negative(sum.low) != is_negative(sum.high))) | 1);
}

// What glibc's macros call when they do not use the compiler's built-ins.
int __isnan(double x) { return is_nan(x); }
int __isnanf(float x) { return x != x; }
int __isinf(double x) { return (x == INFINITY) - (x == -INFINITY); }
int __isinff(float x) { return (x == INFINITY) - (x == -INFINITY); }
int __fpclassify(double x) { return is_nan(x) ? 0 : !is_finite(x) ? 1 : is_zero(x) ? 2 : is_below(x, 0x1p-1022) ? 3 : 4; }
int __fpclassifyf(float x) { return is_nan(x) ? 0 : !is_finite(x) ? 1 : is_zero(x) ? 2 : is_below(x, 0x1p-126) ? 3 : 4; }
