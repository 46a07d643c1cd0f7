// y is the low OUT bits of a >> amount, and sticky says that a one fell off the right.
module pegasus_sticky_shift #(
    parameter IN = 32,
    parameter OUT = 32,
    parameter BITS = 5
) (
    input wire [IN-1:0] a,
    input wire [BITS-1:0] amount,
    output wire [OUT-1:0] y,
    output reg sticky
);
  reg [IN-1:0] shifted;
  integer i;
  always @* begin
    shifted = a;
    sticky = 1'b0;
    for (i = BITS - 1; i >= 0; i = i - 1) begin
      sticky = sticky | amount[i] & |(shifted & ~({IN{1'b1}} << (1 << i)));
      shifted = amount[i] ? shifted >> (1 << i) : shifted;
    end
  end
  assign y = shifted[OUT-1:0];
endmodule
