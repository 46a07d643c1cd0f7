// Gives a load's answers in order, and keeps room for SLOTS of them, so that no port ever waits.
// If it is PREDICATED, a load that was not active gives 0 in its turn.
module pegasus_answers #(
    parameter WIDTH      = 8,
    parameter SLOTS      = 2,
    parameter PREDICATED = 1
) (
    input  wire             clk,
    input  wire             rst,
    input  wire             issue,
    input  wire             active,
    output wire             room,
    input  wire             answer,
    input  wire [WIDTH-1:0] answer_data,
    output wire             out_valid,
    input  wire             out_ready,
    output wire [WIDTH-1:0] out_data,
    output wire             rest
);
  wire             owed, was_active, empty;
  wire [WIDTH-1:0] oldest;
  wire             taken = out_valid && out_ready;

  assign out_valid = owed && (!was_active || !empty || answer);
  assign out_data  = !was_active ? {WIDTH{1'b0}} : empty ? answer_data : oldest;

  pegasus_ring #(.WIDTH(WIDTH), .SLOTS(SLOTS)) storage (
      .clk(clk), .rst(rst), .push(answer), .in_data(answer_data),
      .pop(taken && was_active), .empty(empty), .out_data(oldest));

  generate
    if (PREDICATED != 0) begin : predicated
      pegasus_buffer #(.WIDTH(1), .SLOTS(SLOTS)) order (
          .clk(clk), .rst(rst), .in_valid(issue), .in_ready(room), .in_data(active),
          .out_valid(owed), .out_ready(taken), .out_data(was_active), .rest(rest));
    end else begin : always_active
      assign was_active = active;
      pegasus_tokens #(.SLOTS(SLOTS)) order (
          .clk(clk), .rst(rst), .in_valid(issue), .in_ready(room),
          .out_valid(owed), .out_ready(taken), .rest(rest));
    end
  endgenerate
endmodule
