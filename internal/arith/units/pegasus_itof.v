// Converts an integer of WIDTH bits to a float with E bits of exponent and M of fraction.
module pegasus_itof #(
    parameter E = 8,
    parameter M = 23,
    parameter WIDTH = 32,
    parameter [0:0] SIGNED = 1,
    // Bit i puts a register after step i.
    parameter [23:0] CUTS0 = 0,
    parameter OUT_STAGES = 0
) (
    input wire clk,
    input wire en,
    input wire [WIDTH-1:0] a,
    output wire [E+M:0] y
);
  localparam TOP = (1 << (E - 1)) - 2 + WIDTH;

  // Step 0 takes the magnitude.
  wire sign0 = SIGNED && a[WIDTH-1];
  wire sign1, sign2, sign3;
  wire [WIDTH-1:0] a0, a1, a2, a3;
  pegasus_negate #(.WIDTH(WIDTH)) abs (.negate(sign0), .a(a), .y(a0));
  pegasus_cut #(1 + WIDTH, CUTS0[0]) cut0 (clk, en, {sign0, a0}, {sign1, a1});

  // Steps 1 and 2 normalise it.
  wire [E-1:0] exponent2, exponent3;
  pegasus_normalize #(WIDTH, E, CUTS0[1]) normal (clk, en, a1, TOP[E-1:0], a2, exponent2);
  pegasus_cut #(1, CUTS0[1]) cut1 (clk, en, sign1, sign2);
  pegasus_cut #(1 + E + WIDTH, CUTS0[2]) cut2 (clk, en, {sign2, exponent2, a2}, {sign3, exponent3, a3});

  wire [WIDTH+M+1:0] padded = {a3, {(M + 2) {1'b0}}};
  pegasus_fround #(.E(E), .M(M), .ROUNDS(WIDTH > M + 1), .CUT(CUTS0[3]), .OUT_STAGES(OUT_STAGES)) round (
      .clk(clk), .en(en), .sign(sign3), .exponent({1'b0, exponent3}), .significand({1'b0, padded[WIDTH+:M+2]}),
      .sticky(|padded[WIDTH-1:0]), .infinite(1'b0), .nan(1'b0), .payload({(M - 1) {1'b0}}), .y(y));
endmodule
