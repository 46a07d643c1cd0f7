// The circular functions, their inverses and hypot.

// |x| * 2/pi is quadrant + fraction * 2^-128, modulo 4, with the fraction within a half.
typedef struct {
  unsigned quadrant;
  __int128 fraction;
} turn;

INLINE uint64_t window(int word, int shift) { return two_over_pi[word] << shift | two_over_pi[word + 1] >> 1 >> (63 - shift); }

// Payne and Hanek's reduction: only 192 bits of 2/pi matter to any one exponent. It serves every
// argument from a half up, since a second, shorter way would be a second circuit.
INLINE turn quarter_turns(double x) {
  int field = exponent_field(x), first = field < 1022 ? 0 : field - 1013, word = first / 64, shift = first % 64;
  unsigned __int128 digits = (bits_of(x) & FRACTION) | 1ull << 52;
  unsigned __int128 product = (digits * window(word, shift) << 64) + digits * window(word + 1, shift) + (digits * window(word + 2, shift) >> 64);
  return (turn){((unsigned)(product >> 125) + 1) / 2, product << 2};
}

// |x| is quadrant * pi/2 + rest.
typedef struct {
  unsigned quadrant;
  pair rest;
} angle;

INLINE angle reduce_angle(double x) {
  if (is_below(x, 0.78))
    return (angle){0, whole(magnitude(x))};
  turn t = quarter_turns(x);
  pair fraction = ordered_sum((int64_t)(t.fraction >> 75) * 0x1p-53, (int64_t)(t.fraction >> 22 & ((1ull << 53) - 1)) * 0x1p-106);
  fraction.low += (int32_t)(t.fraction & ((1 << 22) - 1)) * 0x1p-128;
  return (angle){t.quadrant, multiply(tidy(fraction), HALF_PI)};
}

// The sine of a + quarters * pi/2, from the nearest entry's value and slope.
INLINE pair sine(angle a, unsigned quarters) {
  unsigned quadrant = a.quadrant + quarters, cosine = quadrant & 1;
  bool backwards = is_negative(a.rest.high);
  pair rest = negate_pair_if(backwards, a.rest);
  double shifted = rest.high + ROUNDER / 64;
  const pair *entry = sines[bits_of(shifted) & 63];
  pair value = entry[cosine], slope = negate_pair_if(cosine, entry[!cosine]), step = {rest.high - (shifted - ROUNDER / 64), rest.low};
  double d = rounded(step), d2 = d * d;
  double even = -1. / 2 + d2 * (1. / 24 - d2 * (1. / 720)), odd = -1. / 6 + d2 * (1. / 120 - d2 * (1. / 5040));
  pair sum = ordered_sum(value.high, slope.high * head(step.high));
  sum.low += value.low + slope.high * tail(step) + slope.low * d + d2 * (rounded(value) * even + rounded(slope) * d * odd);
  return negate_pair_if((quadrant >> 1 & 1) ^ (backwards && !cosine), sum);
}

INLINE double circular_or_special(double x, double result) { return is_nan(x) ? x : is_finite(x) ? result : INVALID; }

double sin(double x) { return circular_or_special(x, negate_if(is_negative(x), rounded(sine(reduce_angle(x), 0)))); }
double cos(double x) { return circular_or_special(x, rounded(sine(reduce_angle(x), 1))); }

void sincos(double x, double *s, double *c) {
  angle a = reduce_angle(x);
  *s = circular_or_special(x, negate_if(is_negative(x), rounded(sine(a, 0))));
  *c = circular_or_special(x, rounded(sine(a, 1)));
}

double tan(double x) {
  angle a = reduce_angle(x);
  return circular_or_special(x, negate_if(is_negative(x), rounded(divide(sine(a, 0), sine(a, 1)))));
}

// The angle of the point (x, y), or of (-x, y). Neither is negative, and the larger is from a half to 2^102.
// The point is turned back by the nearest angle of the table.
INLINE double bearing(pair y, pair x, bool mirrored) {
  bool steep = is_below(x.high, y.high);
  pair rise = steep ? x : y, run = steep ? y : x;
  int i = (float)rise.high / (float)run.high * 32 + 0.49f;
  double slope = i * (1. / 32);
  pair across = exact_sum(rise.high - slope * head(run.high), rise.low - slope * tail(run));
  pair along = ordered_sum(run.high, slope * head(rise.high));
  along.low += run.low + slope * tail(rise);
  pair rest = divide(across, along);
  double r = rounded(rest), r2 = r * r;
  rest.low += r * r2 * (-1. / 3 + r2 * (1. / 5 + r2 * (-1. / 7 + r2 * (1. / 9))));
  pair from = steep ? HALF_PI : mirrored ? (pair){2 * HALF_PI.high, 2 * HALF_PI.low} : whole(0);
  return rounded(add(from, negate_pair_if(steep != mirrored, add(arctangents[i], rest))));
}

// The power of 2 that brings the larger of x and y to about 2^100, or for a subnormal above 2^48.
INLINE int common_scale(double x, double y) { return 1123 - exponent_field(is_below(x, y) ? y : x); }

INLINE double arctangent(double y, double x) {
  double rise = magnitude(y), run = magnitude(x);
  if (!is_finite(x) || !is_finite(y))
    rise = !is_finite(y), run = !is_finite(x);
  if (is_zero(y))
    run = 1;
  int n = common_scale(rise, run);
  double result = bearing(whole(scale(rise, n)), whole(scale(run, n)), is_negative(x));
  return is_nan(y) ? y : is_nan(x) ? x : negate_if(is_negative(y), result);
}

INLINE double arctangent_of(double x) {
  return is_nan(x) ? x : negate_if(is_negative(x), bearing(whole(clamp(magnitude(x), 0x1p100)), whole(1), false));
}

// The other side of a right triangle whose hypotenuse is 1.
INLINE pair other_side(double x) { return square_root(multiply(ordered_sum(1, -x), ordered_sum(1, x))); }

INLINE double arcsine(double x) {
  if (size_of(x) > bits_of(1))
    return __builtin_nan("");
  return negate_if(is_negative(x), bearing(whole(magnitude(x)), other_side(x), false));
}

INLINE double arccosine(double x) {
  if (size_of(x) > bits_of(1))
    return __builtin_nan("");
  return bearing(other_side(x), whole(magnitude(x)), is_negative(x));
}

double atan2(double y, double x) { return arctangent(y, x); }
double atan(double x) { return arctangent_of(x); }
double asin(double x) { return arcsine(x); }
double acos(double x) { return arccosine(x); }

INLINE double hypotenuse_or_special(double x, double y, double result) {
  return size_of(x) == INFINITE || size_of(y) == INFINITE ? INFINITY : result;
}

INLINE double hypotenuse(double x, double y) {
  int n = common_scale(x, y);
  pair a = whole(scale(x, n)), b = whole(scale(y, n));
  return hypotenuse_or_special(x, y, scale(rounded(square_root(add(multiply(a, a), multiply(b, b)))), -n));
}

double hypot(double x, double y) { return hypotenuse(x, y); }
