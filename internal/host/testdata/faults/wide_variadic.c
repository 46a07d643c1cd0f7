#include <stdarg.h>

// The words stand for an __int128 as clang 14 and 19 pass it. Later ones show it, and the call is refused.
static long high(int n, ...) {
  va_list list;
  va_start(list, n);
  long first = va_arg(list, long);
  return first + (va_arg(list, __int128) >> 64); // fault: va_arg of an __int128
}

int main(void) { return high(0, 1L, 2L, 3L, 4L); }
