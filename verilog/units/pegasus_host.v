// The port to the host. It passes on each argument at once, and a call when all earlier accesses have
// left the load-store queue. The last of those may enter the queue in the cycle in which the call first asks.
module pegasus_host (
    input  wire        clk,
    input  wire        rst,
    input  wire        request,  // holds until grant
    input  wire        call,
    input  wire        drained,
    output wire        grant,
    output reg  [63:0] answer,   // of the last call
    output wire        valid,
    input  wire        ready,
    input  wire [63:0] result
);
  reg asked, settled;

  assign valid = request && (!call || settled);
  assign grant = valid && ready;

  always @(posedge clk) begin
    asked   <= !rst && request && call && !grant;
    settled <= !rst && asked && !grant && (settled || drained);
    if (grant && call) answer <= result;
  end
endmodule
