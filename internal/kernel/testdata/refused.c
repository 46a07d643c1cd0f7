// Each "refused" comment gives a word of the message for its line. No other line may have one.
int sensor(int), variadic(int, ...), _setjmp(long *), pthread_join(long, void **);
int (*hook)(int);
long double precise;
static long state[32];
static int odd(int n) { return n ? odd(n - 1) ^ sensor(n) : 0; } // refused: sensor
static int read_if(int on) { return on ? sensor(1) : 0; }
static int read(void) { return sensor(2); } // refused: sensor

int kernel(int n) {
  int sum = read_if(0) + read() + read() + odd(n) + variadic(n, 1);
  __asm__("" : "+r"(n));  // refused: assembly
  sum += hook(n);         // refused: pointer
  sum += _setjmp(state);  // refused: one function into another
  pthread_join(n, 0);     // refused: no threads
  precise *= precise;     // refused: long double
  return sum;
}
int variadic(int n, ...) { return n; }
int huge(int n) { char bytes[1 << 30]; bytes[n] = 1; return bytes[2 * n]; }
