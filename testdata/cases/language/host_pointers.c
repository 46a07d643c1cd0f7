// The host stores a pointer to a local of the circuit, which has another address in the reference.
// cosim
// cosim --memory sram
#include <stdio.h>
#include <stdlib.h>

long kernel(int seed) {
  char text[32], *next = text;
  sprintf(text, "%d %d 0x%x;", seed, -seed, seed);
  long sum = 0;
  while (*next != ';')
    sum = sum * 1000 + strtol(next, &next, 0);
  *next = 0;
  puts(text);
  return sum + (next - text) + rand() % 100;
}

int main(void) {
  printf("%ld\n", kernel(17));
  printf("%ld\n", kernel(301));
}
