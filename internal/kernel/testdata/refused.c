// Each "refused" comment gives a word of the message for its line. No other line may have one.
int sensor(int), variadic(int, ...);
int (*hook)(int);
static int even(int n);
static int odd(int n) { return n ? even(n - 1) : 0; } // refused: recursive
static int even(int n) { return n ? odd(n - 1) : 1; }
static int read_if(int on) { return on ? sensor(1) : 0; }
static int read(void) { return sensor(2); } // refused: sensor

int kernel(int n) {
  int list[n]; // refused: variable-length
  list[0] = read_if(0) + read() + read() + even(n) + variadic(n, 1);
  __asm__("" : "+r"(n)); // refused: assembly
  while (n--)
    hook(*(char *)__builtin_alloca(4) = 1); // refused: pointer, inside a loop
  return list[0];
}

int variadic(int n, ...) { __builtin_va_list l; __builtin_va_start(l, n); return n; } // refused: variable list
int huge(int n) { char bytes[1 << 30]; bytes[n] = 1; return bytes[2 * n]; }
