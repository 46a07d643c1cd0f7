// STAGES registers in a row, or a wire if there are none.
module pegasus_stages #(
    parameter WIDTH = 1,
    parameter STAGES = 1,
    // Keeps the last register a flip-flop. Left alone, it may join those before it in a DSP48,
    // which is free, or in a shift-register LUT, whose output is five times slower.
    parameter KEEP = 0
) (
    input wire clk,
    input wire en,
    input wire [WIDTH-1:0] d,
    output wire [WIDTH-1:0] q
);
  genvar i;
  generate
    for (i = 0; i <= STAGES; i = i + 1) begin : stage
      wire [WIDTH-1:0] value;
      if (i == 0) begin : first
        assign value = d;
      end else if (i == STAGES && KEEP != 0) begin : kept
        reg [WIDTH-1:0] r;
        (* keep *) always @(posedge clk) if (en) r <= stage[i-1].value;
        assign value = r;
      end else begin : free
        reg [WIDTH-1:0] r;
        always @(posedge clk) if (en) r <= stage[i-1].value;
        assign value = r;
      end
    end
  endgenerate

  assign q = stage[STAGES].value;
  wire unused = &{1'b0, clk, en};
endmodule
