// The handshake of an operator with STAGES registers, which all stand still while its result waits.
module pegasus_pipe #(
    parameter STAGES = 1
) (
    input  wire clk,
    input  wire rst,
    input  wire in_valid,
    output wire in_ready,  // the operator's enable
    output wire out_valid,
    input  wire out_ready,
    output wire rest
);
  reg  [STAGES-1:0] busy;
  wire [STAGES:0]   chain = {busy, in_valid};

  assign out_valid = chain[STAGES];
  assign in_ready  = !out_valid || out_ready;
  assign rest      = ~|busy;

  always @(posedge clk)
    if (rst) busy <= {STAGES{1'b0}};
    else if (in_ready) busy <= chain[STAGES-1:0];
endmodule
