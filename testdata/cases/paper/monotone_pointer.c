// An address that only grows, by steps known at run time, never meets an earlier iteration's.
// expect --memory sram: cycles <= 1030
// expect --memory sram: static.address_checks == 0
#include "../bench.h"

void kernel(unsigned *restrict at, const unsigned char *restrict gaps, unsigned factor) {
  for (int i = 0; i < 1000; i++) {
    *at = *at * factor + 1;
    at += gaps[i] + 1;
  }
}

int main(void) {
  static unsigned data[3000];
  static unsigned char gaps[1000];
  FILL(data, unsigned, 1000);
  FILL(gaps, unsigned char, 3);
  kernel(data, gaps, 7);
  SHOW(data);
}
