// Each hop of a linked list misses both caches: 2 + 8 + 72 cycles, and a few in the circuit.
// expect: cycles >= 20992
// expect: cycles <= 23552
#include "../bench.h"

struct link {
  _Alignas(64) struct link *next;
};

int kernel(const struct link *at) {
  int length = 0;
  for (; at; at = at->next)
    length++;
  return length;
}

int main(void) {
  static struct link links[256];
  for (int i = 0; i < 255; i++)
    links[i * 37 % 256].next = &links[(i + 1) * 37 % 256];
  printf("%d\n", kernel(links));
}
