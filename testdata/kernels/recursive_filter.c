// A multiply and an add lie on the recurrence, and nothing else may.
#include "../cases/bench.h"

void kernel(unsigned out[restrict 1000], const unsigned in[restrict 1000], unsigned decay, unsigned gain) {
  for (int i = 1; i < 1000; i++)
    out[i] = decay * out[i - 1] + gain * in[i];
}

int main(void) {
  static unsigned in[1000], out[1000];
  FILL(in, unsigned, 1000);
  FILL(out, unsigned, 1000);
  kernel(out, in, 77773, 1201);
  SHOW(out);
}
