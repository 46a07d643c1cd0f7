// The last two steps of a floating-point unit: packs a result, and rounds it to nearest even.
//
// The significand is {twos bit, hidden bit, fraction, guard bit}. The exponent is biased and at
// least 1; where it is more, one of the two top bits is set or the result is zero.
// Rounding carries from the fraction into the exponent, and so reaches infinity by itself.
module pegasus_fround #(
    parameter E = 8,
    parameter M = 23,
    // Clear if every result is exact.
    parameter [0:0] ROUNDS = 1,
    parameter [0:0] CUT = 0,
    parameter OUT_STAGES = 0
) (
    input wire clk,
    input wire en,
    input wire sign,
    input wire [E:0] exponent,
    input wire [M+2:0] significand,
    input wire sticky,
    input wire infinite,
    // Overrides all but the sign: the result is a quiet NaN with this payload.
    input wire nan,
    input wire [M-2:0] payload,
    output wire [E+M:0] y
);
  wire two = significand[M+2], one = significand[M+1];
  wire [M:0] kept = two ? significand[M+1:1] : significand[M:0];
  wire [E-1:0] next = exponent[E-1:0] + 1'b1;
  wire special = nan || infinite || exponent[E] || &exponent[E-1:1] && (exponent[0] || two);
  wire [E-1:0] field = special ? {E{1'b1}} : two ? next : one ? exponent[E-1:0] : {E{1'b0}};
  wire [M-1:0] fraction = nan ? {1'b1, payload} : special ? {M{1'b0}} : kept[M:1];
  wire nearer_above = !special && kept[0] && (kept[1] || sticky || two && significand[0]);

  wire negative, up;
  wire [E+M-1:0] truncated;
  pegasus_cut #(E + M + 2, CUT) cut (clk, en, {sign, field, fraction, nearer_above}, {negative, truncated, up});

  wire [E+M-1:0] rounded = truncated + {{(E + M - 1) {1'b0}}, ROUNDS && up};
  pegasus_stages #(.WIDTH(E + M + 1), .STAGES(OUT_STAGES), .KEEP(1)) hold_y (
      .clk(clk), .en(en), .d({negative, rounded}), .q(y));
endmodule
