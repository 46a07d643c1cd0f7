// Shifts a left until its top bit is set, and lowers the exponent to match.
// Step 0 counts and step 1 shifts; the caller may put a register after that.
module pegasus_normalize #(
    parameter WIDTH = 24,
    parameter EXPONENT_BITS = 10,
    parameter [0:0] CUT = 0
) (
    input wire clk,
    input wire en,
    input wire [WIDTH-1:0] a,
    input wire [EXPONENT_BITS-1:0] a_exponent,
    output wire [WIDTH-1:0] y,
    output wire [EXPONENT_BITS-1:0] y_exponent
);
  localparam BITS = WIDTH > 1 ? $clog2(WIDTH) : 1;

  wire [BITS-1:0] count, zeros;
  wire [WIDTH-1:0] held;
  wire [EXPONENT_BITS-1:0] exponent;
  pegasus_leading_zeros #(.WIDTH(WIDTH), .BITS(BITS)) counter (.a(a), .y(count));
  pegasus_cut #(BITS + WIDTH + EXPONENT_BITS, CUT) cut (clk, en, {count, a, a_exponent}, {zeros, held, exponent});

  assign y = held << zeros;
  assign y_exponent = exponent - {{(EXPONENT_BITS - BITS) {1'b0}}, zeros};
endmodule
