// A test bench for tally.c that uses nothing but docs/hardware.md and the design's port list.
module bench;
  localparam [31:0] IN = 32'h0400, MARKS = 32'h0101, LAST = 32'h0200;
  localparam PUTCHAR = 0;

  reg         clk = 0, rst = 1, start = 0, host_ready = 0;
  reg  [31:0] n, flat_word, total_word, total = 0;
  reg  [15:0] in_word;
  reg  [63:0] argument;
  reg  [15:0] in[0:7];
  reg  [7:0]  flat[0:1023];
  wire        done, in_read, flat_read, total_read, host_valid, host_call;
  wire [31:0] result, in_at, flat_read_at, flat_write_at, flat_data, total_read_at, total_write_at, total_data;
  wire [3:0]  flat_write, total_write;
  wire [63:0] host_data;
  integer     i, k, waited = 0;

  tally design_under_test (
      .clk(clk), .rst(rst), .start(start), .done(done), .result(result),
      .arg_in({32'd0, IN}), .arg_marks({32'd0, MARKS}), .arg_last({32'd0, LAST}), .arg_n(n),
      .sram_in_rd_en(in_read), .sram_in_rd_addr(in_at), .sram_in_rd_data(in_word),
      .sram_outside_rd_en(flat_read), .sram_outside_rd_addr(flat_read_at), .sram_outside_rd_data(flat_word),
      .sram_outside_wr_en(flat_write), .sram_outside_wr_addr(flat_write_at), .sram_outside_wr_data(flat_data),
      .sram_total_rd_en(total_read), .sram_total_rd_addr(total_read_at), .sram_total_rd_data(total_word),
      .sram_total_wr_en(total_write), .sram_total_wr_addr(total_write_at), .sram_total_wr_data(total_data),
      .host_valid(host_valid), .host_ready(host_ready), .host_call(host_call), .host_data(host_data), .host_result(argument));

  always #1 clk = !clk;

  always @(posedge clk)
    if (!rst) begin
      if (in_read) in_word <= in[in_at/2];
      if (total_read) total_word <= total_read_at == 0 ? total : 32'bx;
      for (k = 0; k < 4; k = k + 1) begin
        if (flat_read) flat_word[8*k+:8] <= flat[flat_read_at+k];
        if (flat_write[k]) flat[flat_write_at+k] <= flat_data[8*k+:8];
        if (total_write[k] && total_write_at == 0) total[8*k+:8] <= total_data[8*k+:8];
      end
      // A slow host, whose putchar returns its argument.
      waited     <= host_valid && !host_ready ? waited + 1 : 0;
      host_ready <= waited == 3;
      if (host_valid && host_ready && !host_call) argument <= host_data;
      if (host_valid && host_ready && host_call && host_data == PUTCHAR) $write("%c ", argument[7:0]);
    end

  task call(input [31:0] count);
    begin
      n     <= count;
      start <= 1;
      @(posedge clk) start <= 0;
      while (done !== 1) @(posedge clk);
      $display("%0d total %0d last %0d marks %0d %0d %0d %0d %0d", $signed(result), $signed(total), flat[LAST],
               flat[MARKS], flat[MARKS+1], flat[MARKS+2], flat[MARKS+3], flat[MARKS+4]);
    end
  endtask

  initial begin
    for (i = 0; i < 1024; i = i + 1) flat[i] = 0;
    {in[0], in[1], in[2], in[3], in[4]} = {16'd100, -16'd7, 16'd20, -16'd300, -16'd1};
    @(posedge clk) rst <= 0;
    call(5);
    call(0);
    call(2);
    $finish;
  end

  initial #2000 $fatal(1, "done never came");
endmodule
