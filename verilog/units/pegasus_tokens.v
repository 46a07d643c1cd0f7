// Counts up to SLOTS tokens, INITIAL of them after reset. It cuts the ready path, and unless
// BYPASS is set the valid path too.
module pegasus_tokens #(
    parameter SLOTS   = 2,
    parameter INITIAL = 0,
    parameter BYPASS  = 0
) (
    input  wire clk,
    input  wire rst,
    input  wire in_valid,
    output wire in_ready,
    output wire out_valid,
    input  wire out_ready,
    output wire rest
);
  wire push = in_valid && in_ready;
  wire pop = out_valid && out_ready;
  wire some;

  assign out_valid = some || (BYPASS != 0 && in_valid);

  generate
    if (SLOTS <= 4) begin : few
      // Bit k says that there are more than k tokens.
      localparam [SLOTS-1:0] FIRST = 1, AT_RESET = (1 << INITIAL) - 1;
      reg [SLOTS-1:0] over;
      assign some     = over[0];
      assign in_ready = !over[SLOTS-1];
      assign rest     = INITIAL == 0 ? !some : over == AT_RESET;
      always @(posedge clk)
        if (rst) over <= AT_RESET;
        else if (push != pop) over <= push ? over << 1 | FIRST : over >> 1;
    end else begin : many
      localparam BITS = $clog2(SLOTS + 1);
      localparam [BITS-1:0] ONE = 1, LAST = SLOTS[BITS-1:0] - ONE, AT_RESET = INITIAL[BITS-1:0];
      reg [BITS-1:0] count;
      reg            any, full;
      assign some     = any;
      assign in_ready = !full;
      assign rest     = INITIAL == 0 ? !any : count == AT_RESET;
      always @(posedge clk)
        if (rst) begin
          count <= AT_RESET;
          any   <= INITIAL != 0;
          full  <= 1'b0;
        end else if (push != pop) begin
          count <= push ? count + ONE : count - ONE;
          any   <= push || count != ONE;
          full  <= push && count == LAST;
        end
    end
  endgenerate
endmodule
