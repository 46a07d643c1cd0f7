// For each of i words at data: sets bytes 0 and 2 to a byte of a table, and reads the word in the
// cycle of that write. It returns the sum of the words read. Its names clash with the bench's on purpose.
module \table (
    input wire clk, rst, start,
    output wire done,
    input wire [63:0] data,
    input wire [19:0] i,
    output reg [31:0] now,
    output wire a_rd_en, t_rd_en,
    output wire [31:0] a_rd_addr, a_wr_addr, a_wr_data, t_rd_addr,
    output wire [3:0] a_wr_en,
    input wire [31:0] a_rd_data,
    input wire [7:0] t_rd_data
);
  reg [19:0] index, previous;
  reg fetching, storing, adding;
  wire loading = fetching && index != i;

  assign t_rd_en   = loading;
  assign t_rd_addr = index;
  assign a_rd_en   = storing;
  assign a_rd_addr = previous * 4;
  assign a_wr_en   = storing ? 4'b0101 : 4'b0000;
  assign a_wr_addr = a_rd_addr;
  assign a_wr_data = {8'hxx, t_rd_data, 8'hxx, t_rd_data};
  assign done      = fetching && !loading && !storing && !adding;

  always @(posedge clk) begin
    fetching <= !rst && (start || fetching && !done);
    storing  <= !rst && loading;
    adding   <= !rst && storing;
    previous <= index;
    if (loading) index <= index + 1;
    if (adding) now <= now + a_rd_data;
    if (start) {index, now} <= 0;
  end
endmodule
