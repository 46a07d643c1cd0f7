// Compares math.h with glibc on edge values and on argv[1] random arguments for each function.
//
// Built natively with NATIVE, it writes each case with glibc's result and a long double one. Otherwise
// it reads those, and prints for each function: the name, the largest error in units in the last
// place, the share of results that differ from glibc's, and the arguments of the largest error.
#define _GNU_SOURCE
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct sample {
  double x, y, glibc;
  double rest, unit; // the true result is glibc + rest * unit
};

static long count;

// A third operand for fma, which often cancels the product.
static double addend(double x, double y) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  double choices[] = {-x * y, x, y * 0x1p-60};
  return choices[bits % 3];
}

#ifdef NATIVE
static const double edges[] = {0, 1, 2, 3, 0.5, 1.5, 2.5, 10, 1000, 0.78, M_PI, M_PI_2, 1 - 0x1p-53, 1 + 0x1p-52, 88.7, 103.9, 709.7, 710.4, 745.1,
                               0x1p-1074, 0x1p-1022, 0x1p-149, 0x1p52 + 1, 0x1p53, 0x1.fffffep127, 0x1.fffffffffffffp1023,
                               0x1.6ac5b262ca1ffp849, INFINITY, NAN};
enum { EDGES = 2 * sizeof edges / sizeof *edges };

static double edge(long i) { return i % 2 ? -edges[i / 2] : edges[i / 2]; }

static double argument(void) {
  double x = drand48() * 2 - 1 + drand48() * 0x1p-47;
  switch (lrand48() % 8) {
  case 0: return ldexp(x, lrand48() % 2100 - 1075);
  case 1: return ldexp(x, lrand48() % 100 - 70);
  case 2: return 1 + ldexp(x, -(lrand48() % 53));
  case 3: return x * 750;
  case 4: return lrand48() % 200 * M_PI_2 + ldexp(x, -(lrand48() % 60));
  case 5: return x * 10;
  default: return x;
  }
}

static void put(struct sample s, long double exact, int digits, int least) {
  int exponent;
  frexpl(exact, &exponent);
  s.unit = ldexp(1, (exponent < least || exact == 0 ? least : exponent) - digits);
  s.rest = (exact - s.glibc) / s.unit;
  fwrite(&s, sizeof s, 1, stdout);
}

#define CHECK(type, name, reference, arity, arguments) \
  for (long i = -(arity == 2 ? EDGES * EDGES : EDGES); i <= count; i++) { \
    type x = i < 0 ? edge(~i % EDGES) : argument(), y = i < 0 ? edge(~i / EDGES) : argument(); \
    int n = lrand48() % 4400 - 2200, single = sizeof x == 4; \
    y = arity == 3 ? n : y; \
    put((struct sample){x, y, name arguments, 0, 0}, reference arguments, single ? 24 : 53, single ? -125 : -1021); \
  } \
  fwrite(&(struct sample){0}, sizeof(struct sample), 1, stdout);
#else
static double error_of(struct sample *s, double got) {
  if (isnan(s->glibc) || isnan(got))
    return isnan(s->glibc) && isnan(got) ? 0 : INFINITY;
  if (isinf(s->glibc) || isinf(got) || signbit(got) != signbit(s->glibc))
    return memcmp(&got, &s->glibc, sizeof got) ? INFINITY : 0;
  return fabs((got - s->glibc) / s->unit - s->rest);
}

#define CHECK(type, name, reference, arity, arguments) \
  { \
    struct sample s, at = {0}; \
    double worst = 0, cases = 0, different = 0; \
    for (; fread(&s, sizeof s, 1, stdin) && s.unit != 0; cases++) { \
      type x = s.x, y = s.y; \
      double got = name arguments, error = error_of(&s, got); \
      different += !isnan(got) && got != s.glibc; \
      if (error > worst) \
        worst = error, at = s; \
    } \
    printf("%s %.4f %.5f %a,%a\n", #name, worst, different / cases, at.x, at.y); \
  }
#endif

#define BOTH(name, arity, arguments) CHECK(double, name, name##l, arity, arguments) CHECK(float, name##f, name##l, arity, arguments)
#define UNARY(name) BOTH(name, 1, (x))
#define BINARY(name) BOTH(name, 2, (x, y))

int main(int argc, char **argv) {
  count = atol(argv[1]);
  UNARY(exp) UNARY(exp2) UNARY(exp10) UNARY(expm1) UNARY(log) UNARY(log2) UNARY(log10) UNARY(log1p) BINARY(pow)
  UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan) BINARY(atan2)
  UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh) UNARY(acosh) UNARY(atanh) UNARY(erf)
  BINARY(hypot) UNARY(cbrt) UNARY(sqrt)
  UNARY(floor) UNARY(ceil) UNARY(trunc) UNARY(round) UNARY(rint) UNARY(nearbyint) UNARY(roundeven)
  BINARY(fmod) BINARY(remainder) BINARY(fdim) BOTH(fma, 2, (x, y, (typeof(x))addend(x, y))) BOTH(ldexp, 3, (x, (int)y))
}
