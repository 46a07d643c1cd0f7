// Converts a double to a float.
module pegasus_fnarrow #(
    // Bit i puts a register after step i.
    parameter [23:0] CUTS0 = 0,
    parameter OUT_STAGES = 0
) (
    input wire clk,
    input wire en,
    input wire [63:0] a,
    output wire [31:0] y
);
  // Step 0 finds how far a subnormal result lies to the right. The biases differ by 896.
  wire [10:0] exponent = a[62:52];
  wire underflow = exponent <= 11'd896;
  wire [4:0] shift0 = !underflow ? 5'd0 : exponent < 11'd866 ? 5'd31 : 5'd1 - exponent[4:0];
  wire [7:0] exponent0 = underflow ? 8'd1 : {exponent[10], exponent[6:0]};
  wire sign1, infinite1, nan1, sticky1;
  wire [7:0] exponent1;
  wire [4:0] shift1;
  wire [23:0] fraction1;
  pegasus_cut #(41, CUTS0[0]) cut0 (clk, en,
      {a[63], exponent >= 11'd1152, &exponent && |a[51:0], exponent0, shift0, a[51:28], |a[27:0]},
      {sign1, infinite1, nan1, exponent1, shift1, fraction1, sticky1});

  // Step 1 shifts. A double with no hidden bit is shifted out whole.
  wire [24:0] shifted, significand2;
  wire lost, sign2, infinite2, nan2, sticky2;
  wire [7:0] exponent2;
  pegasus_sticky_shift #(25, 25, 5) place ({1'b1, fraction1}, shift1, shifted, lost);
  pegasus_cut #(37, CUTS0[1]) cut1 (clk, en,
      {sign1, infinite1, nan1, exponent1, shifted, sticky1 || lost}, {sign2, infinite2, nan2, exponent2, significand2, sticky2});

  pegasus_fround #(.E(8), .M(23), .CUT(CUTS0[2]), .OUT_STAGES(OUT_STAGES)) round (
      .clk(clk), .en(en), .sign(sign2), .exponent({1'b0, exponent2}), .significand({1'b0, significand2}), .sticky(sticky2),
      .infinite(infinite2), .nan(nan2), .payload(significand2[22:1]), .y(y));
endmodule
