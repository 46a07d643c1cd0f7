// The clock of the test bench under Verilator.
#include "Vpegasus_tb.h"

int main(int argc, char **argv) {
  VerilatedContext context;
  context.commandArgs(argc, argv);
  Vpegasus_tb bench(&context);
  for (bench.clk = 0; !context.gotFinish(); bench.clk = !bench.clk)
    bench.eval();
  bench.final();
}
