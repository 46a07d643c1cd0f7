// The flat 32-bit memory. Only pages that are written take room; all else reads 0.
// The arrays are too large to clear, so an unknown word of them stands for 0.
module pegasus_space #(
    parameter PAGES = 1
);
  localparam [31:0] SCRATCH = 32'he000_0000;  // the circuit's own locals, which are not reported

  reg [63:0] frame_of[0:(1<<20)-1];  // by page; frame 0 stays empty
  reg [63:0] words[0:(PAGES+1)*512-1];
  reg [63:0] written[0:PAGES];       // by frame, a bit for each line
  reg [19:0] written_page[0:PAGES];
  integer frames = 0, written_pages = 0;
  reg full = 0;

  function [63:0] known(input [63:0] value);
    known = ^value === 1'bx ? 64'd0 : value;
  endfunction

  function [31:0] frame(input [19:0] page);
    reg [63:0] entry;
    begin
      entry = known(frame_of[page]);
      frame = entry[31:0];
    end
  endfunction

  // The bytes from addr to the end of its word, right-aligned.
  function [63:0] read(input [31:0] addr);
    read = known(words[frame(addr[31:12])*512+addr[11:3]]) >> 8 * addr[2:0];
  endfunction

  function [511:0] read_line(input [31:0] addr);
    integer i;
    for (i = 0; i < 8; i = i + 1) read_line[i*64+:64] = read(addr + 8 * i);
  endfunction

  task provide(input [19:0] page, output [31:0] its_frame);
    begin
      its_frame = frame(page);
      if (its_frame == 0) begin
        if (frames == PAGES) full = 1;
        else frames = frames + 1;
        its_frame = frames;
        frame_of[page] = its_frame;
        written[its_frame] = 0;
      end
    end
  endtask

  // Stores the bits of data that mask selects. Both are right-aligned.
  task write(input [31:0] addr, input [63:0] mask, input [63:0] data);
    reg [31:0] f, at;
    begin
      provide(addr[31:12], f);
      at = f * 512 + addr[11:3];
      words[at] = known(words[at]) & ~(mask << 8 * addr[2:0]) | (data & mask) << 8 * addr[2:0];
      if (addr < SCRATCH) begin
        if (written[f] == 0 && !full) begin
          written_page[written_pages] = addr[31:12];
          written_pages = written_pages + 1;
        end
        written[f] = written[f] | 64'd1 << addr[11:6];
      end
    end
  endtask

  // Puts a line in place. It does not count as written.
  task load(input [31:0] addr, input [511:0] line);
    reg [31:0] f;
    integer i;
    begin
      provide(addr[31:12], f);
      for (i = 0; i < 8; i = i + 1) words[f*512+addr[11:6]*8+i] = line[i*64+:64];
    end
  endtask

  // Prints the lines written since the last report.
  task report(input integer file);
    reg [31:0] addr;
    reg [63:0] lines;
    while (written_pages > 0) begin
      written_pages = written_pages - 1;
      addr = {written_page[written_pages], 12'd0};
      lines = written[frame(addr[31:12])];
      written[frame(addr[31:12])] = 0;
      while (lines != 0) begin
        if (lines[0]) $fdisplay(file, "wrote %h %h", addr, read_line(addr));
        lines = lines >> 1;
        addr  = addr + 64;
      end
    end
  endtask
endmodule
