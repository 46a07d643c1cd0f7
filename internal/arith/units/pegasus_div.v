// y = a / b or a % b in WIDTH bits, where a and b are extensions of their low A_BITS and B_BITS bits.
//
// Step 0 takes the magnitudes. Each of the steps 1 to A_BITS subtracts the divisor from the
// dividend in place, if it fits, one bit further right. The last step restores the sign.
// Zero always fits, so its quotient's magnitude is all ones and its remainder is the dividend.
module pegasus_div #(
    parameter WIDTH = 32,
    parameter A_BITS = 32,
    parameter A_SIGNED = 0,
    parameter B_BITS = 32,
    parameter B_SIGNED = 0,
    parameter REMAINDER = 0,
    // Bit i of {CUTS2, CUTS1, CUTS0} puts a register after step i.
    parameter [23:0] CUTS0 = 0,
    parameter [23:0] CUTS1 = 0,
    parameter [23:0] CUTS2 = 0,
    parameter OUT_STAGES = 0
) (
    input wire clk,
    input wire en,
    input wire [WIDTH-1:0] a,
    input wire [WIDTH-1:0] b,
    output wire [WIDTH-1:0] y
);
  localparam [71:0] CUTS = {CUTS2, CUTS1, CUTS0};

  wire a_negative = A_SIGNED != 0 && a[A_BITS-1];
  wire b_negative = B_SIGNED != 0 && b[B_BITS-1];
  wire [A_BITS-1:0] a_magnitude;
  wire [B_BITS-1:0] b_magnitude;
  pegasus_negate #(.WIDTH(A_BITS)) abs_a (.negate(a_negative), .a(a[A_BITS-1:0]), .y(a_magnitude));
  pegasus_negate #(.WIDTH(B_BITS)) abs_b (.negate(b_negative), .a(b[B_BITS-1:0]), .y(b_magnitude));

  genvar i;
  generate
    for (i = 0; i <= A_BITS; i = i + 1) begin : step
      wire negative, next_negative;
      wire [B_BITS-1:0] divisor, next_divisor;
      wire [A_BITS-1:0] rest, next_rest, quotient, next_quotient;
      if (i == 0) begin : start
        assign next_negative = a_negative ^ (REMAINDER == 0 && b_negative);
        assign next_divisor = b_magnitude;
        assign next_rest = a_magnitude;
        assign next_quotient = {A_BITS{1'b0}};
      end else begin : subtract
        localparam LOW = A_BITS - i;
        // Only these bits of the rest can be set, so the early steps have short carry chains.
        localparam BITS = i <= B_BITS ? i : B_BITS + 1;
        wire [B_BITS+1:0] whole = {2'b0, step[i-1].divisor};
        wire [BITS-1:0] part = step[i-1].rest[LOW+:BITS];
        wire [BITS:0] difference = {1'b0, part} - {1'b0, whole[BITS-1:0]};
        wire fits = !difference[BITS] && whole[B_BITS+1:BITS] == 0;
        reg [A_BITS-1:0] new_rest, new_quotient;
        always @* begin
          new_rest = step[i-1].rest;
          new_rest[LOW+:BITS] = fits ? difference[BITS-1:0] : part;
          new_quotient = step[i-1].quotient;
          new_quotient[LOW] = fits;
        end
        assign next_negative = step[i-1].negative;
        assign next_divisor = step[i-1].divisor;
        assign next_rest = new_rest;
        assign next_quotient = REMAINDER != 0 ? {A_BITS{1'b0}} : new_quotient;
      end
      pegasus_stages #(.WIDTH(1 + B_BITS + 2 * A_BITS), .STAGES(CUTS[i] ? 1 : 0), .KEEP(1)) hold (
          .clk(clk),
          .en(en),
          .d({next_negative, next_divisor, next_rest, next_quotient}),
          .q({negative, divisor, rest, quotient})
      );
    end
  endgenerate

  // Above the bits that the steps have found, a quotient has ones only if the divisor is zero.
  wire by_zero = REMAINDER == 0 && step[A_BITS].divisor == {B_BITS{1'b0}};
  wire [A_BITS:0] magnitude = {by_zero, REMAINDER != 0 ? step[A_BITS].rest : step[A_BITS].quotient};
  wire [A_BITS:0] narrow;
  wire [WIDTH-1:0] result;
  pegasus_negate #(.WIDTH(A_BITS + 1)) sign (.negate(step[A_BITS].negative), .a(magnitude), .y(narrow));
  pegasus_resize #(.IN(A_BITS + 1), .OUT(WIDTH), .SIGNED(1)) extend (.a(narrow), .y(result));
  pegasus_stages #(.WIDTH(WIDTH), .STAGES(OUT_STAGES), .KEEP(1)) hold_y (.clk(clk), .en(en), .d(result), .q(y));
  wire unused = &{1'b0, a, b};
endmodule
