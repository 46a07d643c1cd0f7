// Two triangular inner loops share both inputs.
#include "../cases/bench.h"

void kernel(unsigned out[restrict 100], const unsigned f[restrict 100], const unsigned g[restrict 100]) {
  for (int n = 0; n < 100; n++) {
    out[n] = 0;
    for (int m = n + 1; m < 100; m++)
      out[n] += f[m] * g[100 + n - m];
    for (int m = 0; m <= n; m++)
      out[n] += f[m] * g[n - m];
  }
}

int main(void) {
  static unsigned out[100], f[100], g[100];
  FILL(f, unsigned, 10);
  FILL(g, unsigned, 10);
  kernel(out, f, g);
  SHOW(out);
}
