// Offers a token to N takers, and keeps it until each has taken it once.
module pegasus_fork #(
    parameter N = 2
) (
    input  wire         clk,
    input  wire         rst,
    input  wire         in_valid,
    output wire         in_ready,
    output wire [N-1:0] out_valid,
    input  wire [N-1:0] out_ready
);
  reg [N-1:0] sent;

  assign out_valid = {N{in_valid}} & ~sent;
  assign in_ready  = &(sent | out_ready);

  always @(posedge clk)
    if (rst || !in_valid || in_ready) sent <= {N{1'b0}};
    else sent <= sent | out_ready;
endmodule
