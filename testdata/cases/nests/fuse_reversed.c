// The second loop reads ahead of the first. They fuse if the first leads, or else if both run backwards.
// expect: passes.fuse >= 1
// expect --disable fuse: passes.fuse == 0
// expect --disable peel: passes.reverse >= 1
// expect --disable peel,reverse: passes.fuse == 0
#include "../bench.h"

void kernel(const int *restrict in, int *restrict half, int *restrict out, int n) {
  for (int i = 0; i < n; i++)
    half[i] = (in[i] + 1) / 2;
  for (int i = 0; i < n; i++)
    out[i] = 1000 - half[i + 1];
}

int main(void) {
  static int in[1000], half[1001], out[1000];
  FILL(in, int, 1000);
  kernel(in, half, out, 1000);
  SHOW(half);
  SHOW(out);
}
