// The bits of a double, and arithmetic on sums of two doubles, which carries about 70 bits.

#define SIGN 0x8000000000000000u
#define INFINITE 0x7ff0000000000000u
#define FRACTION 0x000fffffffffffffu
#define INFINITY __builtin_inf()
#define INVALID (-__builtin_nan("")) // the NaN that x86-64 makes

INLINE uint64_t bits_of(double x) { return (union { double x; uint64_t bits; }){x}.bits; }
INLINE double from_bits(uint64_t bits) { return (union { uint64_t bits; double x; }){bits}.x; }

// Tests on bits are much smaller circuits than comparisons of doubles.
INLINE uint64_t size_of(double x) { return bits_of(x) & ~SIGN; }
INLINE bool is_negative(double x) { return bits_of(x) >> 63; }
INLINE bool is_nan(double x) { return size_of(x) > INFINITE; }
INLINE bool is_finite(double x) { return size_of(x) < INFINITE; }
INLINE bool is_zero(double x) { return size_of(x) == 0; }
INLINE bool is_below(double x, double limit) { return size_of(x) < size_of(limit); }
INLINE double magnitude(double x) { return from_bits(size_of(x)); }
INLINE double negate_if(bool flips, double x) { return from_bits(bits_of(x) ^ (uint64_t)flips << 63); }
INLINE double clamp(double x, double limit) { return is_below(x, limit) ? x : negate_if(is_negative(x), limit); }
INLINE int exponent_field(double x) { return size_of(x) >> 52; }
INLINE double two_to(int n) { return from_bits((uint64_t)(n + 1023) << 52); }

// Multiplies an x near 1 by 2^n, for n up to 2000 in size, with one rounding.
INLINE double scale(double x, int n) { return x * two_to(n >> 1) * two_to(n - (n >> 1)); }

// Adding this leaves the nearest integer in the low bits.
#define ROUNDER 0x1.8p52

// A finite number other than 0 is digits * 2^(exponent - 52), with bit 52 of digits set.
typedef struct {
  uint64_t digits;
  int exponent;
} unpacked;

INLINE unpacked unpack(double x) {
  int field = exponent_field(x);
  uint64_t digits = (bits_of(x) & FRACTION) | (uint64_t)(field != 0) << 52;
  int shift = __builtin_clzll(digits | 1) - 11;
  return (unpacked){digits << shift, field + (field == 0) - 1023 - shift};
}

INLINE double significand(unpacked u) { return from_bits((u.digits & FRACTION) | bits_of(1)); }

// The number high + low. Operands should have a low part below 2^-14 of the high one.
typedef struct {
  double high, low;
} pair;

INLINE pair whole(double x) { return (pair){x, -0.0}; } // adding -0 folds away
INLINE double rounded(pair x) { return x.high + x.low; }
INLINE pair negate_pair_if(bool flips, pair x) { return (pair){negate_if(flips, x.high), negate_if(flips, x.low)}; }

// The first 26 bits. The product of two heads is exact.
INLINE double head(double x) { return from_bits(bits_of(x) >> 27 << 27); }
INLINE double tail(pair x) { return x.high - head(x.high) + x.low; }

// The exact sum, if a is 0 or its exponent is no less than b's.
INLINE pair ordered_sum(double a, double b) {
  double high = a + b;
  return (pair){high, a - high + b};
}

INLINE pair exact_sum(double a, double b) { return ordered_sum(is_below(a, b) ? b : a, is_below(a, b) ? a : b); }
INLINE pair tidy(pair x) { return ordered_sum(x.high, x.low); }

INLINE pair add(pair a, pair b) {
  pair sum = exact_sum(a.high, b.high);
  return (pair){sum.high, sum.low + (a.low + b.low)};
}

INLINE pair multiply(pair a, pair b) {
  return (pair){head(a.high) * head(b.high), tail(a) * head(b.high) + rounded(a) * tail(b)};
}

INLINE pair divide(pair a, pair b) {
  double inverse = 1 / rounded(b), quotient = head(rounded(a) * inverse);
  return (pair){quotient, (a.high - quotient * head(b.high) + a.low - quotient * tail(b)) * inverse};
}

INLINE pair square_root(pair x) {
  double root = __builtin_sqrt(rounded(x)), high = head(root);
  return (pair){high, is_zero(root) ? 0 : (x.high - high * high + x.low) / (root + high)};
}
