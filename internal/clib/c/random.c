// Random numbers, in glibc's sequences.

enum { LAG = 31, SHORT_LAG = 3 };

// The last terms of r[i] = r[i - 3] + r[i - 31], as srand(1) leaves them.
static uint32_t terms[LAG] = {
    0x991539b1, 0x16a5bce3, 0x6774a4cd, 0x3e01511e, 0x4e508aaa, 0x61048c05, 0xf5500617, 0x846b7115,
    0x6a19892c, 0x896a97af, 0xdb48f936, 0x14898454, 0x37ffd106, 0xb58bff9c, 0x59e17104, 0xcf918a49,
    0x09378c83, 0x52c7a471, 0x8d293ea9, 0x1f4fc301, 0xc3db71be, 0x39b44e1c, 0xf8a44ef9, 0x4c8b80b1,
    0x19edc328, 0x87bf4bdd, 0xc9b240e5, 0xe9ee4b1b, 0x4382aee7, 0x535b6b41, 0xf3bec5da,
};
static uint32_t rear;

INLINE int next_term(void) {
  uint32_t front = rear + SHORT_LAG - (rear + SHORT_LAG < LAG ? 0 : LAG);
  uint32_t term = terms[front] += terms[rear];
  rear = rear + 1 < LAG ? rear + 1 : 0;
  return term >> 1;
}

INLINE void seed_terms(unsigned seed) {
  int64_t term = seed ? (int32_t)seed : 1;
  for (int i = 0; i < LAG; i++) {
    terms[i] = term;
    term = term * 16807 % INT32_MAX;
    term += term < 0 ? INT32_MAX : 0;
  }
  rear = 0;
  for (int i = 0; i < 10 * LAG; i++)
    next_term();
}

int rand(void) { return next_term(); }
long random(void) { return next_term(); }
void srand(unsigned seed) { seed_terms(seed); }
void srandom(unsigned seed) { seed_terms(seed); }

static uint64_t state48;

INLINE uint64_t next48(void) { return state48 = (state48 * 0x5deece66d + 11) & 0xffffffffffff; }

void srand48(long seed) { state48 = (uint64_t)(uint32_t)seed << 16 | 0x330e; }
double drand48(void) { return (int64_t)next48() * 0x1p-48; }
long lrand48(void) { return next48() >> 17; }
long mrand48(void) { return (int32_t)(next48() >> 16); }
