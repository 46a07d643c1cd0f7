// Delays each token by a pseudo-random time, to show that timing changes no result.
module pegasus_stall #(
    parameter [15:0] SEED = 1
) (
    input  wire clk,
    input  wire rst,
    input  wire running,  // time between calls does not count
    input  wire in_valid,
    output wire in_ready,
    output wire out_valid,
    input  wire out_ready
);
  reg  [15:0] state;
  reg  [2:0]  left;
  wire [15:0] first = state ^ state << 7;
  wire [15:0] second = first ^ first >> 9;
  wire [15:0] next = second ^ second << 8;

  assign out_valid = in_valid && left == 3'd0;
  assign in_ready  = out_valid && out_ready;

  always @(posedge clk)
    if (rst) begin
      state <= SEED;
      left  <= 3'd0;
    end else if (in_ready) begin
      state <= next;
      left  <= next[4:3] == 2'd0 ? next[2:0] : 3'd0;
    end else if (running && in_valid && left != 3'd0) left <= left - 3'd1;
endmodule
