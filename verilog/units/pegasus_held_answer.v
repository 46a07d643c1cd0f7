// The one answer of a load that has a port to itself, and so can leave it at the memory's output.
// If it FLOWS, the load may issue in the cycle in which its last answer is taken.
module pegasus_held_answer #(
    parameter WIDTH      = 8,
    parameter PREDICATED = 1,
    parameter FLOWS      = 0
) (
    input  wire             clk,
    input  wire             rst,
    input  wire             issue,
    input  wire             active,
    output wire             room,
    input  wire [WIDTH-1:0] answer_data,
    output reg              out_valid,
    input  wire             out_ready,
    output wire [WIDTH-1:0] out_data,
    output wire             rest
);
  reg was_active;

  assign room     = !out_valid || (FLOWS != 0 && out_ready);
  assign out_data = was_active || PREDICATED == 0 ? answer_data : {WIDTH{1'b0}};
  assign rest     = !out_valid;

  always @(posedge clk) begin
    out_valid <= !rst && (issue || (out_valid && !out_ready));
    if (issue) was_active <= active;
  end
endmodule
