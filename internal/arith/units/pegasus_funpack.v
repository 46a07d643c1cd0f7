// The parts of a float with E bits of exponent and M of fraction, apart from its sign.
// A subnormal has the exponent 1, and no hidden bit.
module pegasus_funpack #(
    parameter E = 8,
    parameter M = 23
) (
    input wire [E+M-1:0] a,
    output wire [E-1:0] exponent,
    output wire [M:0] significand,
    output wire infinite,
    output wire nan
);
  wire normal = |a[M+:E], special = &a[M+:E], fraction = |a[M-1:0];
  assign exponent = {a[M+1+:E-1], a[M] || !normal};
  assign significand = {normal, a[M-1:0]};
  assign infinite = special && !fraction;
  assign nan = special && fraction;
endmodule
