// An address check. An iteration's token passes once its probe matches no post, and then leaves a
// post of its own. Each retire token says that the access of the oldest post has issued.
module pegasus_check #(
    parameter WIDTH = 30,
    parameter SLOTS = 2
) (
    input  wire             clk,
    input  wire             rst,
    input  wire             in_valid,
    output wire             in_ready,
    input  wire             probe_active,
    input  wire [WIDTH-1:0] probe,
    input  wire             post_active,
    input  wire [WIDTH-1:0] post,
    input  wire             retire_valid,
    output wire             retire_ready,
    output wire             out_valid,
    input  wire             out_ready,
    output wire             rest
);
  localparam [SLOTS-1:0] NONE = 0, FIRST = 1;

  // Each of these has a bit for each slot.
  reg  [SLOTS-1:0] head, tail, used, active;
  wire [SLOTS-1:0] same;
  wire [SLOTS-1:0] staying = used & ~(retire_valid ? head : NONE);
  wire [SLOTS-1:0] filling = in_ready ? tail : NONE;

  assign rest         = used == NONE;
  assign retire_ready = !rest;
  assign out_valid    = in_valid && !(&used) && !(probe_active && (staying & active & same) != NONE);
  assign in_ready     = out_valid && out_ready;

  genvar i;
  generate
    for (i = 0; i < SLOTS; i = i + 1) begin : slot
      reg [WIDTH-1:0] address;
      assign same[i] = address == probe;
      always @(posedge clk) if (!used[i]) {active[i], address} <= {post_active, post};
    end
  endgenerate

  always @(posedge clk)
    if (rst) begin
      head <= FIRST;
      tail <= FIRST;
      used <= NONE;
    end else begin
      used <= staying | filling;
      if (in_ready) tail <= tail << 1 | tail >> (SLOTS - 1);
      if (retire_valid && retire_ready) head <= head << 1 | head >> (SLOTS - 1);
    end
endmodule
