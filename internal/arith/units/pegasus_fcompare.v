// y says that floats a and b stand in one of the chosen relations. It has no registers.
module pegasus_fcompare #(
    parameter E = 8,
    parameter M = 23,
    parameter [0:0] LESS = 0,
    parameter [0:0] EQUAL = 0,
    parameter [0:0] UNORDERED = 0
) (
    input wire clk,
    input wire en,
    input wire [E+M:0] a,
    input wire [E+M:0] b,
    output wire y
);
  wire unordered = &a[M+:E] && |a[M-1:0] || &b[M+:E] && |b[M-1:0];
  wire equal = a[E+M-1:0] == b[E+M-1:0] && (a[E+M] == b[E+M] || a[E+M-1:0] == 0);
  wire less = a[E+M] != b[E+M] ? a[E+M] : a[E+M] != (a[E+M-1:0] < b[E+M-1:0]);
  assign y = unordered ? UNORDERED : equal ? EQUAL : LESS && less;
  wire unused = &{1'b0, clk, en};
endmodule
