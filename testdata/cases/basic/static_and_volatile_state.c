// Initialised static globals, one volatile, shifted and masked and kept between calls.
// cosim --memory sram --jitter 7
#include <stdio.h>

static unsigned window = 0x00c35a00u;
static volatile unsigned char calls = 253;

unsigned kernel(unsigned feed) {
  calls = (unsigned char)(calls + 1);
  window = (window >> 4 & 0x0ffff0u) | feed << 20;
  return window;
}

int main(void) {
  for (unsigned i = 0; i < 8; i++) {
    unsigned w = kernel(i * 5 & 15);
    printf("%08x %d\n", w, calls);
  }
  return 0;
}
