// A RAM inside the design is banked for a stride of 2, and rows of any length start in any bank.
// expect --memory sram: cycles >= 760
// expect --memory sram --unroll 4: cycles <= 260
// cosim --memory sram --unroll 4
#include "../bench.h"

void kernel(short *restrict out, const short *restrict in, int rows, int columns) {
  short copy[512];
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < columns; j++)
      copy[i * columns + j] = in[i * columns + j] ^ i;
  for (int i = 0; i < 255; i++)
    out[i] = copy[2 * i] - copy[2 * i + 1];
}

int main(void) {
  static short in[512], out[256];
  FILL(in, short, 1000);
  kernel(out, in, 10, 51);
  SHOW(out);
}
