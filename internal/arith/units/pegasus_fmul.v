// y = a * b, for floats with E bits of exponent and M of fraction.
//
// Subnormals are multiplied as they are, while the shift that puts the product in place is worked
// out beside the multiplier. Only one operand's zeros are counted: two subnormals give zero.
// A signal's number is that of the step that reads it.
module pegasus_fmul #(
    parameter E = 8,
    parameter M = 23,
    parameter A_STEP = 24,
    parameter B_STEP = 17,
    // Bit i puts a register after step i.
    parameter [23:0] CUTS0 = 0,
    parameter OUT_STAGES = 0
) (
    input wire clk,
    input wire en /* verilator public_flat_rd */,
    input wire [E+M:0] a /* verilator public_flat_rd */,
    input wire [E+M:0] b /* verilator public_flat_rd */,
    output wire [E+M:0] y /* verilator public_flat_rd */
);
  // With this and the marks on the ports, all instances share one copy of the compiled code.
  /* verilator no_inline_module */

  localparam N = M + 1, COUNT = $clog2(N), BITS = $clog2(2 * N + 2);
  // Exponents are signed, and 1 less than the biased ones until step 3, so that a negative one underflows.
  localparam X = E + 2;
  localparam [X-1:0] OFFSET = 1 << (E - 1), IN_PLACE = M;
  // The sign, whether the result is infinite or a NaN, and the NaN's payload.
  localparam TAG = M + 2;

  wire [E-1:0] a_exponent, b_exponent;
  wire [M:0] a0, b0;
  wire a_infinite, b_infinite, a_nan, b_nan;
  pegasus_funpack #(E, M) unpack_a (a[E+M-1:0], a_exponent, a0, a_infinite, a_nan);
  pegasus_funpack #(E, M) unpack_b (b[E+M-1:0], b_exponent, b0, b_infinite, b_nan);

  // Steps 1 to 3 multiply.
  wire [2*N-1:0] product4;
  pegasus_mul #(
      .WIDTH(2 * N), .A_BITS(N), .A_STEP(A_STEP), .B_BITS(N), .B_STEP(B_STEP),
      .IN_STAGES(CUTS0[0] ? 1 : 0), .PRODUCT_STAGES(CUTS0[1] ? 1 : 0),
      .TREE_STAGES(CUTS0[2] ? 1 : 0), .OUT_STAGES(CUTS0[3] ? 1 : 0)
  ) multiply (.clk(clk), .en(en), .a({{N{1'b0}}, a0}), .b({{N{1'b0}}, b0}), .y(product4));

  // Step 0 classifies.
  wire invalid = a_infinite && b0 == 0 || b_infinite && a0 == 0;
  wire sign = a_nan ? a[E+M] : b_nan ? b[E+M] : invalid || a[E+M] != b[E+M];
  wire [TAG-1:0] tag0 = {sign, a_infinite || b_infinite, a_nan || b_nan || invalid, a_nan ? a[M-2:0] : b[M-2:0]};
  wire [TAG-1:0] tag1, tag2, tag3, tag4, tag5;
  wire [E-1:0] a_exponent1, b_exponent1;
  wire [M:0] lesser1;
  pegasus_cut #(TAG + 2 * E + N, CUTS0[0]) cut0 (clk, en,
      {tag0, a_exponent, b_exponent, a0[M] ? b0 : a0}, {tag1, a_exponent1, b_exponent1, lesser1});

  // Step 1 adds the exponents, and counts a subnormal's zeros.
  wire [COUNT-1:0] zeros1, zeros2;
  pegasus_leading_zeros #(N, COUNT) count (lesser1, zeros1);
  wire [E:0] sum2;
  pegasus_cut #(TAG + E + 1 + COUNT, CUTS0[1]) cut1 (clk, en,
      {tag1, {1'b0, a_exponent1} + {1'b0, b_exponent1}, zeros1}, {tag2, sum2, zeros2});

  // Step 2 finds the shifts for a normal and for a subnormal result.
  wire [X-1:0] raw = {1'b0, sum2} - OFFSET, zeros = {{(X - COUNT) {1'b0}}, zeros2};
  wire [X-1:0] exponent3, normal3, subnormal3;
  pegasus_cut #(TAG + 3 * X, CUTS0[2]) cut2 (clk, en,
      {tag2, raw - zeros, IN_PLACE - zeros, IN_PLACE + OFFSET - {1'b0, sum2}}, {tag3, exponent3, normal3, subnormal3});

  // Step 3 chooses.
  wire underflow = exponent3[X-1];
  wire [BITS-1:0] shift3 = underflow ? subnormal3[BITS-1:0] | {BITS{|subnormal3[X-1:BITS]}} : normal3[BITS-1:0];
  wire [BITS-1:0] shift4;
  wire [E:0] exponent4, exponent5;
  pegasus_cut #(TAG + E + 1 + BITS, CUTS0[3]) cut3 (clk, en,
      {tag3, underflow ? {{E{1'b0}}, 1'b1} : exponent3[E:0] + 1'b1, shift3}, {tag4, exponent4, shift4});

  // Step 4 shifts.
  wire [M+2:0] significand4, significand5;
  wire sticky4, sticky5;
  pegasus_sticky_shift #(2 * N + 1, M + 3, BITS) place ({product4, 1'b0}, shift4, significand4, sticky4);
  pegasus_cut #(TAG + E + M + 5, CUTS0[4]) cut4 (clk, en,
      {tag4, exponent4, significand4, sticky4}, {tag5, exponent5, significand5, sticky5});

  pegasus_fround #(.E(E), .M(M), .CUT(CUTS0[5]), .OUT_STAGES(OUT_STAGES)) round (
      .clk(clk), .en(en), .sign(tag5[M+1]), .exponent(exponent5), .significand(significand5), .sticky(sticky5),
      .infinite(tag5[M]), .nan(tag5[M-1]), .payload(tag5[M-2:0]), .y(y));
  wire unused = &{1'b0, normal3};
endmodule
