// A loop that misses, and one with more nodes than the first picture has room for.
#define ROUND(x) x = (x ^ x >> 7) + (x ^ key) + i;
#define TEN(x) ROUND(x) ROUND(x) ROUND(x) ROUND(x) ROUND(x) ROUND(x) ROUND(x) ROUND(x) ROUND(x) ROUND(x)
unsigned far[4096], near[16];

unsigned kernel(unsigned key) {
  unsigned sum = 0;
  for (int i = 0; i < 4096; i += 64)
    sum = (sum + far[i + (sum & 1)]) / (key + 1);
  for (unsigned i = 0; i < 100; i++) {
    unsigned x = near[i & 15];
    TEN(x) TEN(x) TEN(x)
    sum ^= x;
  }
  return sum;
}

int main(void) { return kernel(5) == 0; }
