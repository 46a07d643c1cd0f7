// Drives a rack of units, whose stages are the arguments. Each cycle's input is two operands and
// the result that is due, for each unit. Prints a line for each: its first error, or how often it was right.
#include <cinttypes>
#include <cstdio>
#include <cstdlib>

#include "Vrack.h"

int main(int, char **argv) {
  static Vrack rack;
  constexpr int units = sizeof rack.y / sizeof rack.y[0];
  static uint64_t words[units][3], history[units][256][2];
  static long stages[units], right[units];
  static char error[units][100];
  for (int u = 0; u < units; u++) stages[u] = atol(argv[u + 1]);
  rack.en = 1;
  for (long cycle = 0; fread(words, sizeof words, 1, stdin) == 1; cycle++) {
    for (int u = 0; u < units; u++) {
      rack.a[u] = history[u][cycle % 256][0] = words[u][0];
      rack.b[u] = history[u][cycle % 256][1] = words[u][1];
    }
    rack.clk = 0;
    rack.eval();
    for (int u = 0; u < units; u++) {
      if (cycle < stages[u] || error[u][0]) continue;
      const uint64_t *operands = history[u][(cycle - stages[u]) % 256];
      if (rack.y[u] == words[u][2])
        right[u]++;
      else
        snprintf(error[u], sizeof error[u], "%" PRIx64 " and %" PRIx64 " give %" PRIx64 ", want %" PRIx64,
                 operands[0], operands[1], rack.y[u], words[u][2]);
    }
    rack.clk = 1;
    rack.eval();
  }
  for (int u = 0; u < units; u++) error[u][0] ? puts(error[u]) : printf("%ld right\n", right[u]);
}
