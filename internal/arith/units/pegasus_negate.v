// y = negate ? -a : a, on one carry chain.
module pegasus_negate #(
    parameter WIDTH = 1
) (
    input wire negate,
    input wire [WIDTH-1:0] a,
    output wire [WIDTH-1:0] y
);
  wire [WIDTH-1:0] ones = {WIDTH{negate}};
  assign y = (a ^ ones) + (ones >> (WIDTH - 1));
endmodule
