// y = a / b, for floats with E bits of exponent and M of fraction.
//
// The division does not restore: a negative rest has the divisor added in the next step, so a step
// is one carry chain with no multiplexer. A NaN is divided by 1, which carries its payload along.
// A signal's number is that of the step that reads it.
module pegasus_fdiv #(
    parameter E = 8,
    parameter M = 23,
    // Bit i of {CUTS2, CUTS1, CUTS0} puts a register after step i.
    parameter [23:0] CUTS0 = 0,
    parameter [23:0] CUTS1 = 0,
    parameter [23:0] CUTS2 = 0,
    parameter OUT_STAGES = 0
) (
    input wire clk,
    input wire en,
    input wire [E+M:0] a,
    input wire [E+M:0] b,
    output wire [E+M:0] y
);
  localparam [71:0] CUTS = {CUTS2, CUTS1, CUTS0};
  localparam N = M + 1, Q = M + 3, BITS = $clog2(Q + 1), X = E + 2;
  localparam [X-1:0] OFFSET = (1 << (E - 1)) - 2;

  // Step 0 classifies. The tag is the sign, and whether the result is zero, infinite or a NaN.
  wire [E-1:0] a_exponent, b_exponent;
  wire [M:0] a0, b0;
  wire a_infinite, b_infinite, a_nan, b_nan;
  pegasus_funpack #(E, M) unpack_a (a[E+M-1:0], a_exponent, a0, a_infinite, a_nan);
  pegasus_funpack #(E, M) unpack_b (b[E+M-1:0], b_exponent, b0, b_infinite, b_nan);
  wire invalid = a_infinite && b_infinite || a0 == 0 && b0 == 0;
  wire sign = a_nan ? a[E+M] : b_nan ? b[E+M] : invalid || a[E+M] != b[E+M];
  wire [3:0] tag0 = {sign, b_infinite, a_infinite || b0 == 0, a_nan || b_nan || invalid};
  wire [M:0] dividend0 = b_nan && !a_nan ? b0 : a0;
  wire [M:0] divisor0 = {b0[M] || a_nan || b0 == 0, &a[M+:E] || &b[M+:E] ? {M{1'b0}} : b0[M-1:0]};
  wire [3:0] tag1, tag2, tag3;
  wire [X-1:0] a_exponent1, b_exponent1, a_exponent2, b_exponent2, a_exponent3, b_exponent3;
  wire [M:0] dividend1, divisor1, dividend2, divisor2, dividend3, divisor3;
  pegasus_cut #(4 + 2 * X + 2 * N, CUTS[0]) cut0 (clk, en,
      {tag0, {2'b0, a_exponent} + OFFSET, 2'b0, b_exponent, dividend0, divisor0},
      {tag1, a_exponent1, b_exponent1, dividend1, divisor1});

  // Steps 1 and 2 normalise subnormals.
  pegasus_normalize #(N, X, CUTS[1]) normal_a (clk, en, dividend1, a_exponent1, dividend2, a_exponent2);
  pegasus_normalize #(N, X, CUTS[1]) normal_b (clk, en, divisor1, b_exponent1, divisor2, b_exponent2);
  pegasus_cut #(4, CUTS[1]) cut1 (clk, en, tag1, tag2);
  pegasus_cut #(4 + 2 * X + 2 * N, CUTS[2]) cut2 (clk, en,
      {tag2, a_exponent2, b_exponent2, dividend2, divisor2}, {tag3, a_exponent3, b_exponent3, dividend3, divisor3});

  // Each of the next Q steps finds a bit of the quotient, which is the inverse of its rest's sign.
  genvar i;
  generate
    for (i = 0; i < Q; i = i + 1) begin : step
      wire [3:0] tag;
      wire [X-1:0] exponent;
      wire [M:0] divisor;
      wire [N:0] rest;
      wire [i:0] signs;
      if (i == 0) begin : first
        pegasus_cut #(4 + X + 2 * N + 1, CUTS[3]) cut (clk, en,
            {tag3, a_exponent3 - b_exponent3, divisor3, {1'b0, dividend3} - {1'b0, divisor3}},
            {tag, exponent, divisor, rest});
        assign signs = rest[N];
      end else begin : next
        // Written as a subtraction, whose operands synthesis cannot swap, a bit takes one LUT and not two.
        wire add = step[i-1].rest[N];
        wire [N+1:0] sum = {step[i-1].rest[M:0], 2'b0} - ({1'b0, step[i-1].divisor, 1'b0} ^ {(N + 2) {add}});
        wire unused = sum[0];
        wire [i-1:0] earlier;
        pegasus_cut #(4 + X + 2 * N + 1 + i, CUTS[3+i]) cut (clk, en,
            {step[i-1].tag, step[i-1].exponent, step[i-1].divisor, sum[N+1:1], step[i-1].signs},
            {tag, exponent, divisor, rest, earlier});
        assign signs = {earlier, rest[N]};
      end
    end
  endgenerate

  // The next step finds how far a subnormal result lies to the right, and restores the rest.
  wire [3:0] tag = step[Q-1].tag;
  wire [X-1:0] exponent = step[Q-1].exponent, below = 1 - exponent;
  wire underflow = exponent[X-1] || exponent == 0;
  wire [BITS-1:0] distance = underflow ? below[BITS-1:0] | {BITS{|below[X-1:BITS]}} : {BITS{1'b0}};
  wire [BITS-1:0] shift4 = tag[0] ? {BITS{1'b0}} : distance | {BITS{tag[2]}};
  wire [BITS-1:0] shift5;
  wire [2:0] tag5, tag6;
  wire [E:0] exponent5, exponent6;
  wire [Q-1:0] quotient5, shifted, quotient6;
  wire [N:0] rest5;
  pegasus_cut #(3 + E + 1 + BITS + Q + N + 1, CUTS[3+Q]) cut_rest (clk, en,
      {tag[3], tag[1:0], underflow ? {{E{1'b0}}, 1'b1} : exponent[E:0], shift4, ~step[Q-1].signs,
       step[Q-1].rest + {1'b0, step[Q-1].divisor}},
      {tag5, exponent5, shift5, quotient5, rest5});

  // The next shifts. An exact quotient ends in a zero, so only that case needs the true rest.
  wire lost, sticky6;
  pegasus_sticky_shift #(Q, Q, BITS) place (quotient5, shift5, shifted, lost);
  pegasus_cut #(3 + E + 1 + Q + 1, CUTS[4+Q]) cut_shift (clk, en,
      {tag5, exponent5, shifted, lost || rest5 != 0}, {tag6, exponent6, quotient6, sticky6});

  pegasus_fround #(.E(E), .M(M), .CUT(CUTS[5+Q]), .OUT_STAGES(OUT_STAGES)) round (
      .clk(clk), .en(en), .sign(tag6[2]), .exponent(exponent6), .significand(quotient6), .sticky(sticky6),
      .infinite(tag6[1]), .nan(tag6[0]), .payload(quotient6[2+:M-1]), .y(y));
endmodule
