// Every arithmetic operator and comparison on every pair of awkward floats and doubles.
// cosim --memory sram
#include "../bench.h"

#define N 8
#define APPLY(out, a, b) (out[0] = a + b, out[1] = a - b, out[2] = a * b, out[3] = a / b)
#define ORDER(a, b) ((a < b) | (a <= b) << 1 | (a == b) << 2 | (a != b) << 3 | !(a >= b) << 4)

float singles[N] = {0.0f, -0.0f, 0.1f, -3.0f, 0x1.8p-148f, 0x1.fffffep127f, __builtin_inff(), __builtin_nanf("5")};
double doubles[N] = {0.0, -0.0, 0.1, -3.0, 0x1.8p-1073, 0x1.fffffffffffffp1023, __builtin_inf(), __builtin_nan("5")};
float single_results[N * N][4];
double double_results[N * N][4];
int orders[N * N];

void kernel(void) {
  for (int i = 0; i < N * N; i++) {
    float a = singles[i / N], b = singles[i % N];
    double c = doubles[i / N], d = doubles[i % N];
    APPLY(single_results[i], a, b);
    APPLY(double_results[i], c, d);
    orders[i] = ORDER(a, b) | ORDER(c, d) << 8;
  }
}

int main(void) {
  kernel();
  SHOW(single_results);
  SHOW(double_results);
  SHOW(orders);
}
