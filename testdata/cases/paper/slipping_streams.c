// The reads slip ahead of the writes, through the LSQ and a warm L1.
// expect -O2: cycles <= 7300
// expect -O0: cycles > 13860
#include "../bench.h"

void kernel(int *restrict out, const int *restrict in, int rounds) {
  for (int round = 0; round < rounds; round++)
    for (int i = 0; i < 512; i++)
      out[i] = in[i] * in[i] + round;
}

int main(void) {
  static int in[512], out[512];
  FILL(in, int, 1000);
  kernel(out, in, 10);
  SHOW(out);
}
