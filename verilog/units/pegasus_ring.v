// The storage of a queue: a ring of at least SLOTS words, whose oldest is at the output.
module pegasus_ring #(
    parameter WIDTH = 8,
    parameter SLOTS = 2
) (
    input  wire             clk,
    input  wire             rst,
    input  wire             push,
    input  wire [WIDTH-1:0] in_data,
    input  wire             pop,
    output wire             empty,
    output wire [WIDTH-1:0] out_data
);
  generate
    if (SLOTS == 1) begin : one
      reg [WIDTH-1:0] word;
      reg             full;
      assign empty    = !full;
      assign out_data = word;
      always @(posedge clk) begin
        if (!full) word <= in_data;
        full <= !rst && (full ? !pop : push && !pop);
      end
    end else begin : many
      // The ring has a spare word, so equal pointers mean that it is empty.
      localparam BITS = $clog2(SLOTS + 1);
      localparam [BITS-1:0] ONE = 1;
      (* ram_style = "distributed" *) reg [WIDTH-1:0] words[0:(1<<BITS)-1];
      reg [BITS-1:0] head, tail;
      assign empty    = head == tail;
      assign out_data = words[head];
      always @(posedge clk) begin
        words[tail] <= in_data;
        if (rst) begin
          head <= {BITS{1'b0}};
          tail <= {BITS{1'b0}};
        end else begin
          if (push) tail <= tail + ONE;
          if (pop) head <= head + ONE;
        end
      end
    end
  endgenerate
endmodule
