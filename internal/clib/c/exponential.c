// Exponentials, logarithms, powers and the hyperbolic functions. Each reduces its argument by a
// table, so that a few terms of Taylor's series do, and rounds only once at full weight.

// e^x is 2^exponent * power * e^rest, with rest within ln(2)/256.
typedef struct {
  int exponent;
  pair power, rest;
} reduced;

// x is at most 1100 in size.
INLINE reduced reduce_exponential(pair x) {
  double shifted = x.high * (128 * LOG2_E.high) + ROUNDER, steps = shifted - ROUNDER;
  int n = bits_of(shifted);
  return (reduced){n >> 7, powers[n & 127], {x.high - steps * (SHORT_LN2.high / 128), x.low - steps * (SHORT_LN2.low / 128)}};
}

INLINE double exponential(pair x) {
  reduced e = reduce_exponential(x);
  double r = rounded(e.rest), r2 = r * r;
  double series = r + r2 * (1. / 2 + r * (1. / 6) + r2 * (1. / 24 + r * (1. / 120)));
  return scale(e.power.high + (e.power.low + rounded(e.power) * series), e.exponent);
}

double exp(double x) { return is_nan(x) ? x : exponential(whole(clamp(x, 1000))); }
double exp2(double x) { return is_nan(x) ? x : exponential(multiply(whole(clamp(x, 1500)), LN2)); }
double exp10(double x) { return is_nan(x) ? x : exponential(multiply(whole(clamp(x, 400)), LN10)); }

// e^x - 1 is value * 2^exponent, and one is 2^-exponent or too small to matter.
typedef struct {
  pair value;
  double one;
  int exponent;
} growth;

// x is from -100 to 1000.
INLINE growth grow(double x) {
  reduced e = reduce_exponential(whole(x));
  double r = rounded(e.rest), r2 = r * r, one = two_to(e.exponent < 200 ? -e.exponent : -200);
  double series = r2 * (1. / 2 + r * (1. / 6) + r2 * (1. / 24 + r * (1. / 120) + r2 * (1. / 720)));
  pair start = exact_sum(e.power.high, -one), sum = ordered_sum(start.high, e.power.high * head(e.rest.high));
  double low = e.power.low * (1 + r) + e.power.high * tail(e.rest) + rounded(e.power) * series;
  return (growth){ordered_sum(sum.high, start.low + sum.low + low), one, e.exponent};
}

INLINE double exponential_less_one(double x) {
  growth g = grow(is_negative(x) ? clamp(x, 100) : clamp(x, 1000));
  return is_nan(x) || is_below(x, 0x1p-54) ? x : scale(g.value.high, g.exponent);
}

INLINE double hyperbolic_sine(double x) {
  growth g = grow(clamp(magnitude(x), 1000));
  pair ratio = divide(g.value, add(g.value, whole(g.one)));
  double result = scale(rounded(add(g.value, (pair){ratio.high * g.one, ratio.low * g.one})), g.exponent - 1);
  return is_nan(x) || is_below(x, 0x1p-28) ? x : negate_if(is_negative(x), result);
}

INLINE double hyperbolic_cosine(double x) {
  growth g = grow(clamp(magnitude(x), 1000));
  pair power = add(g.value, whole(g.one));
  return is_nan(x) ? x : scale(rounded(add(power, divide(whole(g.one * g.one), power))), g.exponent - 1);
}

double expm1(double x) { return exponential_less_one(x); }
double sinh(double x) { return hyperbolic_sine(x); }
double cosh(double x) { return hyperbolic_cosine(x); }

double tanh(double x) {
  growth g = grow(2 * clamp(magnitude(x), 30));
  double result = rounded(divide(g.value, add(g.value, whole(2 * g.one))));
  return is_nan(x) || is_below(x, 0x1p-28) ? x : negate_if(is_negative(x), result);
}

// log |x| is exponent * ln(2) + entry + log(1 + rest * 2^-63), with rest below 2^56 in size.
typedef struct {
  int exponent;
  pair entry;
  int64_t rest;
} factored;

INLINE factored factor(double x) {
  unpacked u = unpack(x);
  bool halves = u.digits >= 181ull << 45; // near the square root of 2
  uint64_t digits = (u.digits | 1ull << 52) << !halves;
  int i = ((digits + (1ull << 45)) >> 46) - FIRST_RECIPROCAL;
  return (factored){u.exponent + halves, logarithms[i], digits * reciprocals[i] - SIGN};
}

// Good to 2^-67, which pow needs. The rest is cut so that the two leading sums are exact.
INLINE pair logarithm(double x) {
  factored f = factor(x);
  int32_t top = (f.rest + (1 << 29)) >> 30, bottom = f.rest - (int64_t)top * (1 << 30);
  double high = top * 0x1p-33, low = bottom * 0x1p-63, r = high + low, r2 = r * r, k = f.exponent;
  pair sum = ordered_sum(k * SHORT_LN2.high + f.entry.high + high, low - 0.5 * high * high);
  double series = 1. / 3 - r * (1. / 4) + r2 * (1. / 5 - r * (1. / 6) + r2 * (1. / 7 - r * (1. / 8) + r2 * (1. / 9)));
  return (pair){sum.high, k * SHORT_LN2.low + f.entry.low + sum.low - 0.5 * low * (high + r) + r * r2 * series};
}

// Gives the result of a logarithm if x is positive and finite, and otherwise its special value.
INLINE double logarithm_or_special(double x, double result) {
  return is_nan(x) ? x : is_zero(x) ? -INFINITY : is_negative(x) ? INVALID : is_finite(x) ? result : x;
}

double log(double x) { return logarithm_or_special(x, rounded(logarithm(x))); }
double log2(double x) { return logarithm_or_special(x, rounded(multiply(logarithm(x), LOG2_E))); }
double log10(double x) { return logarithm_or_special(x, rounded(multiply(logarithm(x), LOG10_E))); }

INLINE double logarithm_of_one_plus(double x) {
  pair sum = exact_sum(1, x), l = logarithm(sum.high);
  return is_below(x, 0x1p-30) ? x - 0.5 * x * x : logarithm_or_special(sum.high, l.high + (l.low + sum.low / sum.high));
}

double log1p(double x) { return logarithm_of_one_plus(x); }

// log(1 + x) + doublings * log(2), for a finite x that is 0 or from 2^-29 up.
INLINE double logarithm_past_one(pair x, int doublings) {
  pair sum = exact_sum(1, x.high), l = logarithm(sum.high);
  return rounded(add(add(l, (pair){0, (sum.low + x.low) / sum.high}), (pair){doublings * LN2.high, doublings * LN2.low}));
}

// From 2^30 up, both asinh and acosh are log(2x).
INLINE double area_sine(double x) {
  pair size = whole(magnitude(x)), square = multiply(size, size);
  pair excess = add(size, divide(square, add(whole(1), square_root(add(whole(1), square)))));
  bool large = !is_below(x, 0x1p30);
  double result = logarithm_past_one(large ? exact_sum(size.high, -1) : tidy(excess), large);
  return !is_finite(x) || is_below(x, 0x1p-28) ? x : negate_if(is_negative(x), result);
}

INLINE double area_cosine(double x) {
  pair less = exact_sum(x, -1), excess = add(less, square_root(multiply(less, exact_sum(x, 1))));
  bool large = !is_below(x, 0x1p30);
  double result = logarithm_past_one(large ? less : tidy(excess), large);
  return is_nan(x) ? x : is_negative(x) || is_below(x, 1) ? INVALID : is_finite(x) ? result : x;
}

INLINE double area_tangent(double x) {
  double size = magnitude(x), result = 0.5 * logarithm_past_one(tidy(divide(whole(2 * size), ordered_sum(1, -size))), 0);
  if (is_nan(x) || is_below(x, 0x1p-28))
    return x;
  return is_below(1, x) ? INVALID : negate_if(is_negative(x), is_below(x, 1) ? result : INFINITY);
}

double asinh(double x) { return area_sine(x); }
double acosh(double x) { return area_cosine(x); }
double atanh(double x) { return area_tangent(x); }

// erf(x) is 2/sqrt(pi) * e^(-x^2) * the sum of x * (2x^2)^n / (1 * 3 * ... * (2n + 1)), whose terms never cancel.
INLINE double error_function(double x) {
  if (is_nan(x) || !is_below(x, 6))
    return is_nan(x) ? x : negate_if(is_negative(x), 1);
  bool tiny = is_below(x, 0x1p-900); // scaled, so that the low parts do not underflow
  pair term = whole(magnitude(x) * (tiny ? 0x1p200 : 1)), sum = term, square = tidy(multiply(term, term));
  for (int odd = 3; term.high > sum.high * 0x1p-64; odd += 2) {
    term = tidy(divide(multiply(term, square), whole(0.5 * odd)));
    sum = add(sum, term);
  }
  growth g = grow(square.high);
  pair power = add(g.value, whole(g.one));
  power.low += power.high * square.low;
  return negate_if(is_negative(x), scale(rounded(divide(multiply(sum, TWO_OVER_ROOT_PI), power)), tiny ? -200 : -g.exponent));
}

double erf(double x) { return error_function(x); }

// Gives pow(x, y), from |x|^y as computed for a finite x other than 0.
INLINE double power_or_special(double x, double y, double size) {
  int exponent = exponent_field(y) - 1023;
  uint64_t from_units = exponent < 0 || exponent > 52 ? 0 : bits_of(y) << (11 + exponent);
  bool integer = exponent >= 0 && from_units << 1 == 0, odd = integer && from_units >> 63;
  if (is_zero(y) || bits_of(x) == bits_of(1))
    return 1;
  if (is_nan(x) || is_nan(y))
    return is_nan(x) ? x : y;
  if (is_zero(x) || !is_finite(x))
    size = is_zero(x) == is_negative(y) ? INFINITY : 0;
  else if (is_negative(x) && !integer)
    return INVALID;
  return negate_if(is_negative(x) && odd, size);
}

double pow(double x, double y) {
  pair product = tidy(multiply(logarithm(x), whole(clamp(y, 0x1p70))));
  return power_or_special(x, y, exponential((pair){clamp(product.high, 1000), is_below(product.high, 1000) ? product.low : 0}));
}

double cbrt(double x) {
  return is_zero(x) || !is_finite(x) ? x : negate_if(is_negative(x), exponential(multiply(logarithm(x), THIRD)));
}
