// Mutual tail calls need no frame, so any depth fits.
// expect --stack 0: static.stores == 0
// expect --stack 0: static.loads == 0
#include "../bench.h"

static unsigned down(unsigned n, unsigned sum);
static unsigned up(unsigned n, unsigned sum) { return n ? down(n - 1, sum + n) : sum; }
static unsigned down(unsigned n, unsigned sum) { return n & 1 ? up(n, sum ^ 5) : up(n, sum + 1); }

unsigned kernel(unsigned n) { return up(n, 0); }

int main(void) { printf("%u %u\n", kernel(0), kernel(1000)); }
