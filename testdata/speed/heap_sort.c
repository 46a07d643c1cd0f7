// Irregular: every branch and every trip count depends on the data.
#include "../cases/bench.h"

enum { N = 3000 };

static void sift(unsigned *heap, int at, int size) {
  unsigned value = heap[at];
  for (int child; (child = 2 * at + 1) < size; at = child) {
    if (child + 1 < size && heap[child + 1] > heap[child])
      child++;
    if (heap[child] <= value)
      break;
    heap[at] = heap[child];
  }
  heap[at] = value;
}

void kernel(unsigned keys[restrict N], int rounds) {
  for (int round = 0; round < rounds; round++) {
    for (int i = 0; i < N; i++)
      keys[i] ^= keys[i] << 13 ^ keys[i] << 21 ^ keys[i] >> 7;
    for (int i = N / 2; i-- > 0;)
      sift(keys, i, N);
    for (int size = N - 1; size > 0; size--) {
      unsigned largest = keys[0];
      keys[0] = keys[size];
      keys[size] = largest;
      sift(keys, 0, size);
    }
  }
}

int main(void) {
  static unsigned keys[N];
  FILL(keys, unsigned, 1 << 24);
  kernel(keys, 8);
  SHOW(keys);
}
