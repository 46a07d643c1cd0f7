// Issues a load or a store, and then offers its token if TOKENS is not 0: at once with BYPASS,
// and otherwise in the next cycle. With a false predicate it needs no port.
module pegasus_issue #(
    parameter TOKENS = 0,
    parameter BYPASS = 0
) (
    input  wire clk,
    input  wire rst,
    input  wire in_valid,
    output wire in_ready,  // high only as it issues
    input  wire active,
    input  wire room,      // for a load's answer
    output wire request,
    input  wire grant,
    output wire token_valid,
    input  wire token_ready,
    output wire rest
);
  wire token_room;
  wire able = in_valid && room && token_room;

  assign request  = able && active;
  assign in_ready = grant || (able && !active);

  generate
    if (TOKENS == 0) begin : silent
      wire unused = &{clk, rst, token_ready};
      assign token_room  = 1'b1;
      assign token_valid = 1'b0;
      assign rest        = 1'b1;
    end else begin : counted
      pegasus_tokens #(.SLOTS(TOKENS), .BYPASS(BYPASS)) tokens (
          .clk(clk), .rst(rst), .in_valid(in_ready), .in_ready(token_room),
          .out_valid(token_valid), .out_ready(token_ready), .rest(rest));
    end
  endgenerate
endmodule
