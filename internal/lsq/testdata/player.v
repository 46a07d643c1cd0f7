// Drives the queue from a trace, a row a cycle, and compares its outputs with the same row.
// A call plays rows first to last. Its result is 0, or the first row that differs plus 1.
module player #(
    parameter ENTRIES = @ENTRIES, PORTS = @PORTS, ROWS = @ROWS, TAG = $clog2(ENTRIES)
) (
    input wire clk, rst, start,
    input wire [31:0] first, last,
    output wire done,
    output reg [31:0] differs,
    output wire [PORTS-1:0] mem_req_valid, mem_req_write,
    output wire [PORTS*32-1:0] mem_req_addr,
    output wire [PORTS*2-1:0] mem_req_size,
    output wire [PORTS*64-1:0] mem_req_data,
    output wire [PORTS*TAG-1:0] mem_req_tag,
    input wire [PORTS-1:0] mem_ans_valid,
    input wire [PORTS*TAG-1:0] mem_ans_tag,
    input wire [PORTS*64-1:0] mem_ans_data
);
  reg [PORTS*192-1:0] trace[0:ROWS-1];
  initial $readmemh("trace.hex", trace);

  reg playing;
  reg [31:0] next;
  wire [31:0] at = start ? first : next;
  wire active = start || playing;
  assign done = active && at == last;

  wire [PORTS-1:0] room, req_valid, req_write, ans_valid, wrong;
  wire [PORTS*32-1:0] req_addr;
  wire [PORTS*2-1:0] req_size;
  wire [PORTS*64-1:0] req_data, ans_data;
  wire [PORTS*4-1:0] req_asker, ans_asker;
  wire empty;

  genvar p;
  generate
    for (p = 0; p < PORTS; p = p + 1) begin : lane
      wire [3:0] enters, writes, size, want_room, want_empty, want_valid, want_asker;
      wire [63:0] want_data;
      wire [PORTS*192-1:0] row = trace[at];
      assign {enters, writes, size, req_asker[p*4+:4], req_addr[p*32+:32], req_data[p*64+:64],
              want_room, want_empty, want_valid, want_asker, want_data} = row[p*192+:192];
      assign req_valid[p] = active && enters[0];
      assign req_write[p] = writes[0];
      assign req_size[p*2+:2] = size[1:0];
      assign wrong[p] = {room[p], empty, ans_valid[p]} !== {want_room[0], want_empty[0], want_valid[0]}
          || ans_valid[p] && {ans_asker[p*4+:4], ans_data[p*64+:64]} !== {want_asker, want_data};
    end
  endgenerate

  always @(posedge clk) begin
    playing <= !rst && active && !done;
    next <= at + 1;
    if (rst) differs <= 0;
    else if (active && wrong != 0 && differs == 0) differs <= at + 1;
  end

  pegasus_lsq #(.ENTRIES(ENTRIES), .PORTS(PORTS), .ASKER_BITS(4)) queue (
      clk, rst, room, empty, req_valid, req_write, req_addr, req_size, req_data, req_asker,
      ans_valid, ans_asker, ans_data, mem_req_valid, mem_req_write, mem_req_addr, mem_req_size,
      mem_req_data, mem_req_tag, mem_ans_valid, mem_ans_tag, mem_ans_data);
endmodule
