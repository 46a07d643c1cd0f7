// Converts a float to a double.
module pegasus_fwiden #(
    // Bit i puts a register after step i.
    parameter [23:0] CUTS0 = 0,
    parameter OUT_STAGES = 0
) (
    input wire clk,
    input wire en,
    input wire [31:0] a,
    output wire [63:0] y
);
  wire [7:0] exponent0;
  wire [23:0] a0, a1;
  wire infinite0, nan0;
  pegasus_funpack #(8, 23) unpack (a[30:0], exponent0, a0, infinite0, nan0);

  // Steps 0 and 1 normalise a subnormal. The biases differ by 896.
  wire [10:0] exponent1;
  wire sign1, special1, nan1;
  pegasus_normalize #(24, 11, CUTS0[0]) normal (
      clk, en, a0, {exponent0[7], {3{!exponent0[7]}}, exponent0[6:0]}, a1, exponent1);
  pegasus_cut #(3, CUTS0[0]) cut0 (clk, en, {a[31], infinite0 || nan0, nan0}, {sign1, special1, nan1});

  wire [10:0] field = special1 ? 11'h7ff : a1[23] ? exponent1 : 11'h0;
  pegasus_stages #(.WIDTH(35), .STAGES(OUT_STAGES), .KEEP(1)) hold_y (
      .clk(clk), .en(en), .d({sign1, field, a1[22] || nan1, a1[21:0]}), .q(y[63:29]));
  assign y[28:0] = 29'b0;
endmodule
