// Queues up to SLOTS tokens with their data, and cuts the data, valid and ready paths.
// As a loop's BACK_EDGE it starts with one token, whose lowest bit, the continue predicate, is 0.
module pegasus_buffer #(
    parameter WIDTH     = 8,
    parameter SLOTS     = 2,
    parameter BACK_EDGE = 0
) (
    input  wire             clk,
    input  wire             rst,
    input  wire             in_valid,
    output wire             in_ready,
    input  wire [WIDTH-1:0] in_data,
    output reg              out_valid,
    input  wire             out_ready,
    output reg  [WIDTH-1:0] out_data,
    output wire             rest
);
  wire             push = in_valid && in_ready;
  wire             empty;  // behind the output register
  wire             advance;
  wire [WIDTH-1:0] next;

  assign rest = empty && (BACK_EDGE != 0 ? out_valid && !out_data[0] : !out_valid);

  always @(posedge clk) begin
    if (advance) out_data <= next;
    if (rst && BACK_EDGE != 0) out_data[0] <= 1'b0;
    if (rst) out_valid <= BACK_EDGE != 0;
    else if (!out_valid || out_ready) out_valid <= push || !empty;
  end

  generate
    if (SLOTS == 1) begin : alone
      // The data stays until the next token comes, which the loops of a call rely on.
      assign in_ready = !out_valid;
      assign empty    = 1'b1;
      assign advance  = push;
      assign next     = in_data;
    end else begin : queued
      wire [WIDTH-1:0] oldest;
      wire             waiting, unused_rest, unused_empty;
      wire             enter = push && (!empty || !advance);
      assign empty   = !waiting;
      assign advance = !out_valid || out_ready;
      assign next    = empty ? in_data : oldest;
      pegasus_tokens #(.SLOTS(SLOTS - 1)) behind (
          .clk(clk), .rst(rst), .in_valid(enter), .in_ready(in_ready),
          .out_valid(waiting), .out_ready(advance), .rest(unused_rest));
      pegasus_ring #(.WIDTH(WIDTH), .SLOTS(SLOTS - 1)) storage (
          .clk(clk), .rst(rst), .push(enter), .in_data(in_data),
          .pop(waiting && advance), .empty(unused_empty), .out_data(oldest));
    end
  endgenerate
endmodule
