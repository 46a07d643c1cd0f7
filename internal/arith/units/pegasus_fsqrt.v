// y = sqrt(a), for floats with E bits of exponent and M of fraction.
//
// The root is found a bit at a time, without restoring. It is never halfway between two floats,
// so the last rest is not needed. For zero and NaN the operand's bits are copied in place of the root's.
// A signal's number is that of the step that reads it.
module pegasus_fsqrt #(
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
    output wire [E+M:0] y
);
  localparam [71:0] CUTS = {CUTS2, CUTS1, CUTS0};
  localparam N = M + 1, Q = M + 2;
  localparam [E:0] BIAS = (1 << (E - 1)) - 1;

  // Step 0 classifies. The tag is the sign, whether the result is infinite or a NaN, and whether to copy.
  wire [E-1:0] exponent0;
  wire [M:0] a0;
  wire infinite, nan;
  pegasus_funpack #(E, M) unpack (a[E+M-1:0], exponent0, a0, infinite, nan);
  wire invalid = a[E+M] && a0 != 0 && !nan;
  wire [3:0] tag1, tag2, tag3;
  wire [E:0] exponent1, exponent2, exponent3;
  wire [M:0] a1, a2, a3;
  pegasus_cut #(4 + E + 1 + N, CUTS[0]) cut0 (clk, en,
      {a[E+M], infinite, nan || invalid, nan || a[E+M] || a0 == 0, {1'b0, exponent0} + BIAS, invalid ? {N{1'b0}} : a0},
      {tag1, exponent1, a1});

  // Steps 1 and 2 normalise a subnormal.
  pegasus_normalize #(N, E + 1, CUTS[1]) normal (clk, en, a1, exponent1, a2, exponent2);
  pegasus_cut #(4, CUTS[1]) cut1 (clk, en, tag1, tag2);
  pegasus_cut #(4 + E + 1 + N, CUTS[2]) cut2 (clk, en, {tag2, exponent2, a2}, {tag3, exponent3, a3});

  // Each of the next Q steps finds a bit. The root takes the place of the radicand from the top,
  // and a step reads two bits that lie at or below the one that it writes.
  genvar i;
  generate
    for (i = 0; i < Q; i = i + 1) begin : step
      wire [3:0] tag;
      wire [E-1:0] exponent;
      wire [Q-1:0] digits;
      wire [i+2:0] rest;
      if (i == 0) begin : first
        // An odd exponent doubles the radicand. Its top two bits are then 1, 2 or 3, whose root is 1.
        wire [Q-1:0] radicand = exponent3[0] ? {a3, 1'b0} : {1'b0, a3};
        pegasus_cut #(4 + E + Q + 3, CUTS[3]) cut (clk, en,
            {tag3, exponent3[E:1], a3[M], radicand[Q-3:0], 1'b0, 1'b0, radicand[Q-1] && radicand[Q-2], !radicand[Q-2]},
            {tag, exponent, digits, rest});
      end else begin : next
        wire [Q-1:0] old = step[i-1].digits;
        wire [2*Q-1:0] radicand = {old, {Q{1'b0}}};
        wire add = step[i-1].rest[i+1];
        // The rest loses 4 * root + 1 or gains 4 * root + 3; either way what it loses ends in 01.
        wire [i+2:0] loss = {{1'b0, old[Q-1-:i]} ^ {(i + 1) {add}}, 2'b01};
        wire [i+2:0] sum = {step[i-1].rest[i:0], radicand[2*Q-2*i-:2]} - loss;
        reg [Q-1:0] found;
        always @* begin
          found = old;
          if (!step[i-1].tag[0]) found[Q-1-i] = !sum[i+2];
        end
        pegasus_cut #(4 + E + Q + i + 3, CUTS[3+i]) cut (clk, en,
            {step[i-1].tag, step[i-1].exponent, found, sum}, {tag, exponent, digits, rest});
        wire unused = &{1'b0, radicand};
      end
    end
  endgenerate

  wire [3:0] tag = step[Q-1].tag;
  wire [Q-1:0] root = step[Q-1].digits;
  pegasus_fround #(.E(E), .M(M), .CUT(CUTS[3+Q]), .OUT_STAGES(OUT_STAGES)) round (
      .clk(clk), .en(en), .sign(tag[3]), .exponent({1'b0, step[Q-1].exponent}), .significand({1'b0, root}), .sticky(1'b1),
      .infinite(tag[2]), .nan(tag[1]), .payload(root[1+:M-1]), .y(y));
  wire unused = &{1'b0, tag[0], step[Q-1].rest};
endmodule
