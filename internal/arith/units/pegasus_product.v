// A product that fits one DSP48, extended or truncated to WIDTH bits.
module pegasus_product #(
    parameter WIDTH = 32,
    parameter A_BITS = 17,
    parameter A_SIGNED = 0,
    parameter B_BITS = 17,
    parameter B_SIGNED = 0,
    parameter STAGES = 0
) (
    input wire clk,
    input wire en,
    input wire [A_BITS-1:0] a,
    input wire [B_BITS-1:0] b,
    output wire [WIDTH-1:0] y
);
  localparam FULL = A_BITS + B_BITS;
  localparam BITS = FULL < WIDTH ? FULL : WIDTH;

  wire signed [A_BITS:0] left = {A_SIGNED != 0 && a[A_BITS-1], a};
  wire signed [B_BITS:0] right = {B_SIGNED != 0 && b[B_BITS-1], b};
  wire signed [FULL+1:0] product = left * right;
  wire [BITS-1:0] held;

  pegasus_stages #(.WIDTH(BITS), .STAGES(STAGES)) hold (.clk(clk), .en(en), .d(product[BITS-1:0]), .q(held));
  pegasus_resize #(.IN(BITS), .OUT(WIDTH), .SIGNED(A_SIGNED | B_SIGNED)) extend (.a(held), .y(y));
  wire unused = &{1'b0, product};
endmodule
