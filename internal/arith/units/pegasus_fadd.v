// y = a + b or a - b, for floats with E bits of exponent and M of fraction.
//
// The first NaN operand counts as the larger one and has nothing added to it, so its payload needs
// no registers of its own. A signal's number is that of the step that reads it.
module pegasus_fadd #(
    parameter E = 8,
    parameter M = 23,
    parameter [0:0] SUBTRACT = 0,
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

  // A sum is {carry, hidden bit, fraction, guard, round, sticky}.
  localparam N = M + 1, W = M + 5, BITS = $clog2(W);

  // Step 0 compares the magnitudes.
  wire [E-1:0] a_exponent0, b_exponent0;
  wire [M:0] a0, b0;
  wire a_infinite, b_infinite, a_nan, b_nan;
  pegasus_funpack #(E, M) unpack_a (a[E+M-1:0], a_exponent0, a0, a_infinite, a_nan);
  pegasus_funpack #(E, M) unpack_b (b[E+M-1:0], b_exponent0, b0, b_infinite, b_nan);
  wire b_sign = b[E+M] ^ (SUBTRACT && !b_nan);
  wire subtract0 = a[E+M] ^ b[E+M] ^ SUBTRACT;
  wire invalid = a_infinite && b_infinite && subtract0;
  wire special0 = &a[M+:E] || &b[M+:E];
  wire [E-1:0] a_lead0 = a_exponent0 - b_exponent0, b_lead0 = b_exponent0 - a_exponent0;
  wire swap0 = a[E+M-1:0] < b[E+M-1:0] && !a_nan;
  wire swap1, subtract1, special1, nan1, a_sign1, b_sign1;
  wire [E-1:0] a_exponent1, b_exponent1, a_lead1, b_lead1;
  wire [M:0] a1, b1;
  pegasus_cut #(6 + 4 * E + 2 * N, CUTS0[0]) cut0 (clk, en,
      {swap0, subtract0, special0, a_nan || b_nan || invalid, a[E+M] || invalid, b_sign,
       a_exponent0, b_exponent0, a_lead0, b_lead0, a0, b0},
      {swap1, subtract1, special1, nan1, a_sign1, b_sign1, a_exponent1, b_exponent1, a_lead1, b_lead1, a1, b1});

  // Step 1 orders them.
  wire [E-1:0] lead = swap1 ? b_lead1 : a_lead1;
  wire [BITS-1:0] distance1 = lead[BITS-1:0] | {BITS{|lead[E-1:BITS]}};
  wire [M:0] small1 = special1 ? {N{1'b0}} : swap1 ? a1 : b1;
  wire subtract2, special2, nan2, sign2;
  wire [E-1:0] exponent2;
  wire [BITS-1:0] distance2;
  wire [M:0] big2, small2;
  pegasus_cut #(4 + E + BITS + 2 * N, CUTS0[1]) cut1 (clk, en,
      {subtract1, special1, nan1, swap1 ? {b_sign1, b_exponent1, b1} : {a_sign1, a_exponent1, a1}, distance1, small1},
      {subtract2, special2, nan2, sign2, exponent2, big2, distance2, small2});

  // Step 2 aligns the smaller.
  wire [M+2:0] aligned;
  wire sticky;
  pegasus_sticky_shift #(M + 3, M + 3, BITS) align ({small2, 2'b0}, distance2, aligned, sticky);
  wire subtract3, special3, nan3, sign3;
  wire [E-1:0] exponent3;
  wire [M:0] big3;
  wire [M+3:0] small3;
  pegasus_cut #(4 + E + N + M + 4, CUTS0[2]) cut2 (clk, en,
      {subtract2, special2, nan2, sign2, exponent2, big2, aligned, sticky},
      {subtract3, special3, nan3, sign3, exponent3, big3, small3});

  // Step 3 adds. The floor is a one that stops the count of zeros before the exponent falls below 1.
  wire [W-1:0] sum3 = {1'b0, big3, 3'b0} + ({1'b0, small3} ^ {W{subtract3}}) + {{(W - 1) {1'b0}}, subtract3};
  wire [W-1:0] floor3 = {1'b1, {(W - 1) {1'b0}}} >> exponent3 | 1;
  wire subtract4, special4, nan4, sign4;
  wire [E-1:0] exponent4;
  wire [W-1:0] sum4, floor4;
  pegasus_cut #(4 + E + 2 * W, CUTS0[3]) cut3 (clk, en,
      {subtract3, special3, nan3, sign3, exponent3, sum3, floor3},
      {subtract4, special4, nan4, sign4, exponent4, sum4, floor4});

  // Step 4 counts leading zeros. An exact cancellation gives +0.
  wire [BITS-1:0] zeros4, zeros5;
  pegasus_leading_zeros #(W, BITS) count (sum4 | floor4, zeros4);
  wire special5, nan5, sign5;
  wire [E-1:0] exponent5;
  wire [W-1:0] sum5;
  pegasus_cut #(3 + E + W + BITS, CUTS0[4]) cut4 (clk, en,
      {special4, nan4, sign4 && !(subtract4 && sum4 == 0), exponent4 + 1'b1, sum4, zeros4},
      {special5, nan5, sign5, exponent5, sum5, zeros5});

  // Step 5 normalises.
  wire special6, nan6, sign6;
  wire [E-1:0] exponent6;
  wire [W-1:0] sum6;
  pegasus_cut #(3 + E + W, CUTS0[5]) cut5 (clk, en,
      {special5, nan5, sign5, exponent5 - {{(E - BITS) {1'b0}}, zeros5}, sum5 << zeros5},
      {special6, nan6, sign6, exponent6, sum6});

  pegasus_fround #(.E(E), .M(M), .CUT(CUTS0[6]), .OUT_STAGES(OUT_STAGES)) round (
      .clk(clk), .en(en), .sign(sign6), .exponent({1'b0, exponent6}), .significand({1'b0, sum6[W-1:3]}),
      .sticky(|sum6[2:0]), .infinite(special6), .nan(nan6), .payload(sum6[4+:M-1]), .y(y));
endmodule
