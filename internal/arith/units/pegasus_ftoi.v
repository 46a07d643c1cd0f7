// Truncates a float with E bits of exponent and M of fraction to an integer of WIDTH bits.
//
// As on x86-64, y is the low bits of a signed integer of RANGE bits, which is the most negative one
// if the float does not fit. FULL is for 64 unsigned bits: positive floats go further, and then give 0.
module pegasus_ftoi #(
    parameter E = 8,
    parameter M = 23,
    parameter WIDTH = 32,
    parameter RANGE = 32,
    parameter [0:0] FULL = 0,
    // Bit i puts a register after step i.
    parameter [23:0] CUTS0 = 0,
    parameter OUT_STAGES = 0
) (
    input wire clk,
    input wire en,
    input wire [E+M:0] a,
    output wire [WIDTH-1:0] y
);
  localparam BITS = $clog2(RANGE), BIAS = (1 << (E - 1)) - 1, LIMIT = BIAS + RANGE - 1;

  // Step 0 reads the exponent.
  wire [E-1:0] exponent = a[M+:E];
  wire further = FULL && !a[E+M] && !(&exponent && |a[M-1:0]);
  wire lowest0 = !further && exponent >= LIMIT[E-1:0];
  wire fits0 = exponent >= BIAS[E-1:0] && exponent <= LIMIT[E-1:0] && !lowest0;
  wire sign1, lowest1, fits1;
  wire [BITS-1:0] shift1;
  wire [M-1:0] fraction1;
  pegasus_cut #(3 + BITS + M, CUTS0[0]) cut0 (clk, en,
      {a[E+M], lowest0, fits0, LIMIT[BITS-1:0] - exponent[BITS-1:0], a[M-1:0]}, {sign1, lowest1, fits1, shift1, fraction1});

  // Step 1 shifts.
  wire [M+RANGE-1:0] padded = {1'b1, fraction1, {(RANGE - 1) {1'b0}}};
  wire [RANGE-1:0] whole = fits1 ? padded[M+:RANGE] >> shift1 : {lowest1, {(RANGE - 1) {1'b0}}};
  wire sign2;
  wire [WIDTH-1:0] whole2, result;
  pegasus_cut #(1 + WIDTH, CUTS0[1]) cut1 (clk, en, {sign1, whole[WIDTH-1:0]}, {sign2, whole2});

  // Step 2 applies the sign.
  pegasus_negate #(.WIDTH(WIDTH)) sign (.negate(sign2), .a(whole2), .y(result));
  pegasus_stages #(.WIDTH(WIDTH), .STAGES(OUT_STAGES), .KEEP(1)) hold_y (.clk(clk), .en(en), .d(result), .q(y));
  wire unused = &{1'b0, padded, whole};
endmodule
