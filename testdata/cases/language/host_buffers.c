// The host reads and writes the circuit's locals, globals and arguments, between the circuit's own accesses.
// cosim
// cosim --memory sram
// cosim --jitter 5 --set lsq.entries=2
#include <stdio.h>

static char label[8];

unsigned kernel(char *out, int n) {
  char line[24];
  unsigned sum = 0;
  for (int i = 0; i < n; i++) {
    label[0] = 'a' + i; // not dead, though the next iteration overwrites it
    line[1] = '#';
    sum += line[1];
    int length = sprintf(line, "%s=%d", label, i * 37);
    for (int j = 0; j < length; j++)
      sum = sum * 31 + line[j];
    line[0] -= 32;
    puts(line);
    line[0] = '?';
    sum += out[0];
    snprintf(out, 4, "%s", line + 2);
    sum += out[0];
  }
  int count;
  printf("%.2s%n\n", line, &count);
  return sum + count;
}

int main(void) {
  char out[4] = "x";
  unsigned sum = kernel(out, 5);
  printf("%u %s\n", sum, out);
}
