// The float forms. They work in plain doubles, whose spare bits make pairs needless.

// e^x to 2^-38.
INLINE double short_exponential(double x) {
  reduced e = reduce_exponential(whole(clamp(x, 200)));
  double r = rounded(e.rest), series = 1 + r + r * r * (1. / 2 + r * (1. / 6));
  return is_nan(x) ? x : from_bits(bits_of(rounded(e.power) * series) + ((uint64_t)e.exponent << 52));
}

// log |x| to 2^-46.
INLINE double short_logarithm(double x) {
  factored f = factor(x);
  double r = f.rest * 0x1p-63, r2 = r * r;
  double series = r + r2 * (-1. / 2 + r * (1. / 3) + r2 * (-1. / 4 + r * (1. / 5) - r2 * (1. / 6)));
  return f.exponent * LN2.high + rounded(f.entry) + series;
}

// The sine of |x| + quarters * pi/2, to 2^-32.
INLINE double short_sine(double x, unsigned quarters) {
  turn t = quarter_turns(x);
  bool small = is_below(x, 0.78);
  unsigned quadrant = (small ? 0 : t.quadrant) + quarters;
  double r = small ? magnitude(x) : (int64_t)(t.fraction >> 64) * (HALF_PI.high * 0x1p-64), r2 = r * r;
  bool cosine = quadrant & 1;
  double series = cosine ? -1. / 3628800 : -1. / 39916800;
  series = series * r2 + (cosine ? 1. / 40320 : 1. / 362880);
  series = series * r2 + (cosine ? -1. / 720 : -1. / 5040);
  series = series * r2 + (cosine ? 1. / 24 : 1. / 120);
  series = series * r2 + (cosine ? -1. / 2 : -1. / 6);
  return negate_if(quadrant & 2, (series * r2 + 1) * (cosine ? 1 : r));
}

float expf(float x) { return short_exponential(x); }
float exp2f(float x) { return short_exponential(x * LN2.high); }
float exp10f(float x) { return short_exponential(x * LN10.high); }
float logf(float x) { return logarithm_or_special(x, short_logarithm(x)); }
float log2f(float x) { return logarithm_or_special(x, short_logarithm(x) * LOG2_E.high); }
float log10f(float x) { return logarithm_or_special(x, short_logarithm(x) * LOG10_E.high); }
float powf(float x, float y) { return power_or_special(x, y, short_exponential(short_logarithm(x) * clamp(y, 0x1p70))); }
float sinf(float x) { return circular_or_special(x, negate_if(is_negative(x), short_sine(x, 0))); }
float cosf(float x) { return circular_or_special(x, short_sine(x, 1)); }
float tanf(float x) { return circular_or_special(x, negate_if(is_negative(x), short_sine(x, 0) / short_sine(x, 1))); }
float hypotf(float x, float y) { return hypotenuse_or_special(x, y, __builtin_sqrt((double)x * x + (double)y * y)); }

void sincosf(float x, float *s, float *c) {
  *s = circular_or_special(x, negate_if(is_negative(x), short_sine(x, 0)));
  *c = circular_or_special(x, short_sine(x, 1));
}

float cbrtf(float x) {
  return is_zero(x) || !is_finite(x) ? x : negate_if(is_negative(x), short_exponential(short_logarithm(x) * THIRD.high));
}

// Near 0 the subtraction would cancel, so the series takes over.
float tanhf(float x) {
  double power = short_exponential(2. * x), x2 = (double)x * x;
  return is_below(x, 0x1p-6) ? x * (1 + x2 * (-1. / 3 + x2 * (2. / 15))) : (power - 1) / (power + 1);
}

// The rarer ones round the double's result.
float expm1f(float x) { return exponential_less_one(x); }
float log1pf(float x) { return logarithm_of_one_plus(x); }
float sinhf(float x) { return hyperbolic_sine(x); }
float coshf(float x) { return hyperbolic_cosine(x); }
float asinhf(float x) { return area_sine(x); }
float acoshf(float x) { return area_cosine(x); }
float atanhf(float x) { return area_tangent(x); }
float erff(float x) { return error_function(x); }
float asinf(float x) { return arcsine(x); }
float acosf(float x) { return arccosine(x); }
float atanf(float x) { return arctangent_of(x); }
float atan2f(float y, float x) { return arctangent(y, x); }
