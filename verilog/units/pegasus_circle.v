// A loop's back edge whose next values are there whenever its token is taken, so one register serves.
// The lowest bit is the continue predicate, which is 0 after reset.
module pegasus_circle #(
    parameter WIDTH = 8
) (
    input  wire             clk,
    input  wire             rst,
    input  wire             in_valid,
    output wire             in_ready,
    input  wire [WIDTH-1:0] in_data,
    output wire             out_valid,
    input  wire             out_ready,  // high only as the token is taken
    output reg  [WIDTH-1:0] out_data,
    output wire             rest
);
  wire unused = in_valid;

  assign in_ready  = 1'b1;
  assign out_valid = 1'b1;
  assign rest      = !out_data[0];

  always @(posedge clk) begin
    if (out_ready) out_data <= in_data;
    if (rst) out_data[0] <= 1'b0;
  end
endmodule
