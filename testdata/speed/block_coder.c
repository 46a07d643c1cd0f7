// Large: a picture coder with unrolled transforms, a division for each coefficient and a variable-length code.
#include "../cases/bench.h"

enum { BLOCKS = 64 };

// An eight-point transform by lifting, in place.
static void lift(int *v, int stride) {
#define AT(i) v[(i) * stride]
#define TURN(x, y, p, q) (x += y * p >> 7, y -= x * q >> 7, x += y * p >> 7)
  int a = AT(0) + AT(7), b = AT(1) + AT(6), c = AT(2) + AT(5), d = AT(3) + AT(4);
  int e = AT(3) - AT(4), f = AT(2) - AT(5), g = AT(1) - AT(6), h = AT(0) - AT(7);
  TURN(a, d, 53, 91), TURN(b, c, 53, 91), TURN(e, h, 13, 25), TURN(f, g, 39, 71);
  TURN(a, b, 53, 91), TURN(c, d, 25, 49), TURN(e, g, 53, 91), TURN(f, h, 53, 91);
  AT(0) = a, AT(1) = h, AT(2) = d, AT(3) = g, AT(4) = b, AT(5) = f, AT(6) = c, AT(7) = e;
}

typedef struct {
  unsigned char *bytes;
  unsigned waiting, count, size;
} Stream;

static void put(Stream *s, unsigned code, unsigned bits) {
  s->waiting = s->waiting << bits | code;
  for (s->count += bits; s->count >= 8; s->count -= 8)
    s->bytes[s->size++ % 4096] = s->waiting >> (s->count - 8);
}

static void put_number(Stream *s, unsigned number) {
  unsigned bits = 0;
  while ((number + 1) >> (bits + 1))
    bits++;
  put(s, 0, bits);
  put(s, number + 1, bits + 1);
}

static void code_block(Stream *s, const unsigned char *pixels, int step) {
  int block[64];
  for (int i = 0; i < 64; i++)
    block[i] = pixels[i] - 128;
  for (int i = 0; i < 8; i++)
    lift(block + 8 * i, 1);
  for (int i = 0; i < 8; i++)
    lift(block + i, 8);
  unsigned zeros = 0;
  for (int i = 0; i < 64; i++) {
    int level = block[i] / (step + i / 8 + i % 8);
    if (level == 0) {
      zeros++;
      continue;
    }
    put_number(s, zeros);
    put_number(s, level > 0 ? 2 * level - 1 : -2 * level);
    zeros = 0;
  }
  put_number(s, 64);
}

unsigned kernel(const unsigned char pixels[restrict BLOCKS * 192], unsigned char bytes[restrict 4096], int rounds) {
  Stream s = {bytes};
  for (int round = 0; round < rounds; round++)
    for (int i = 0; i < BLOCKS; i++) {
      code_block(&s, pixels + 192 * i, 40 + round);
      code_block(&s, pixels + 192 * i + 64, 90 + round);
      code_block(&s, pixels + 192 * i + 128, 140 + round);
    }
  return s.size;
}

int main(void) {
  static unsigned char pixels[BLOCKS * 192], bytes[4096];
  FILL(pixels, unsigned char, 256);
  printf("%u bytes\n", kernel(pixels, bytes, 11));
  SHOW(bytes);
}
