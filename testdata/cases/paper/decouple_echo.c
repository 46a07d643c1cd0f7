// Each value is needed again 200 iterations after it is written.
// expect -O2 --memory sram: cycles <= 2030
// expect -O2 --memory sram: passes.decouple >= 1
// expect -O2 --memory sram: static.address_checks == 0
#include "../bench.h"

void kernel(unsigned *signal, unsigned gain, int n) {
  for (int i = 0; i < n; i++)
    signal[i + 200] = signal[i] * gain >> 4;
}

int main(void) {
  static unsigned signal[2200];
  FILL(signal, unsigned, 60000);
  kernel(signal, 15, 2000);
  SHOW(signal);
}
