// The place between two steps of a unit: a register if CUT is set, or else wires.
module pegasus_cut #(
    parameter WIDTH = 1,
    parameter [0:0] CUT = 0
) (
    input wire clk,
    input wire en,
    input wire [WIDTH-1:0] d,
    output wire [WIDTH-1:0] q
);
  pegasus_stages #(.WIDTH(WIDTH), .STAGES(CUT ? 1 : 0), .KEEP(1)) hold (.clk(clk), .en(en), .d(d), .q(q));
endmodule
