// What clang calls for * and / on complex numbers, and the plainest functions of complex.h.

// Of a number with an infinite part, only the direction counts: that part is 1 and any other 0.
INLINE double direction_of(double x) { return negate_if(is_negative(x), size_of(x) == INFINITE ? 1 : 0); }
INLINE bool has_infinity(double a, double b) { return size_of(a) == INFINITE || size_of(b) == INFINITE; }

INLINE double _Complex times_infinity(double re, double im) { return __builtin_complex(INFINITY * re, INFINITY * im); }

// A part of a factor, made fit for finding the direction of an infinite product.
INLINE double tame(double part, double other) { return has_infinity(part, other) || is_nan(part) ? direction_of(part) : part; }

// Where both parts of a product come out as NaNs, C wants an infinity if a factor or a term was one.
INLINE double _Complex rescue_product(double a, double b, double c, double d, bool overflows) {
  if (!overflows && !has_infinity(a, b) && !has_infinity(c, d))
    return __builtin_complex(INVALID, INVALID);
  double p = tame(a, b), q = tame(b, a), r = tame(c, d), s = tame(d, c);
  return times_infinity(p * r - q * s, p * s + q * r);
}

#define PRODUCT(type, name) \
  type _Complex name(type a, type b, type c, type d) { \
    type re = a * c - b * d, im = a * d + b * c; \
    if (re == re || im == im) \
      return __builtin_complex(re, im); \
    return rescue_product(a, b, c, d, has_infinity(a * c, b * d) || has_infinity(a * d, b * c)); \
  }

PRODUCT(double, __muldc3)
PRODUCT(float, __mulsc3)

// Smith's method: the divisor's smaller part is taken as a share of its larger, so no square overflows.
INLINE double _Complex quotient(double a, double b, double c, double d) {
  if (is_zero(c) && is_zero(d))
    return times_infinity(negate_if(is_negative(c), a), negate_if(is_negative(c), b));
  bool infinite = has_infinity(a, b) && is_finite(c) && is_finite(d), zero = has_infinity(c, d) && is_finite(a) && is_finite(b);
  if (infinite)
    a = direction_of(a), b = direction_of(b);
  if (zero)
    c = direction_of(c), d = direction_of(d);
  bool turns = is_below(c, d); // multiply both by -i
  double p = turns ? b : a, q = turns ? -a : b, r = turns ? d : c, s = turns ? -c : d;
  double share = s / r, size = r + s * share, factor = infinite ? INFINITY : zero ? 0 : 1;
  return __builtin_complex((p + q * share) / size * factor, (q - p * share) / size * factor);
}

double _Complex __divdc3(double a, double b, double c, double d) { return quotient(a, b, c, d); }
float _Complex __divsc3(float a, float b, float c, float d) { return quotient(a, b, c, d); }

double cabs(double _Complex z) { return hypotenuse(__real__ z, __imag__ z); }
float cabsf(float _Complex z) { return hypotenuse(__real__ z, __imag__ z); }
double carg(double _Complex z) { return arctangent(__imag__ z, __real__ z); }
float cargf(float _Complex z) { return arctangent(__imag__ z, __real__ z); }
