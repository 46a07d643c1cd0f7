// Extends or truncates a number.
module pegasus_resize #(
    parameter IN = 1,
    parameter OUT = 1,
    parameter SIGNED = 0
) (
    input wire [IN-1:0] a,
    output wire [OUT-1:0] y
);
  wire [IN+OUT-1:0] extended = {{OUT{SIGNED != 0 && a[IN-1]}}, a};
  assign y = extended[OUT-1:0];
  wire unused = &{1'b0, extended};
endmodule
