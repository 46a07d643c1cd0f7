// Neighbouring iterations read the same elements; kept in registers, each is loaded once a sweep.
// expect --memory sram --latency fadd=6,fmul=4: cycles <= 680
// expect --memory sram --latency fadd=6,fmul=4: loads <= 610
// cosim --memory sram --latency fadd=6,fmul=4
#include "../bench.h"

void kernel(int now[restrict 100], int next[restrict 100]) {
  for (int sweep = 0; sweep < 3; sweep++) {
    for (int i = 1; i < 99; i++)
      next[i] = (now[i - 1] + now[i] + now[i + 1]) * 3;
    for (int i = 1; i < 99; i++)
      now[i] = next[i];
  }
}

int main(void) {
  static int now[100], next[100];
  FILL(now, int, 100);
  kernel(now, next);
  SHOW(now);
  SHOW(next);
}
