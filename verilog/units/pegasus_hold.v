// Repeats a token for each iteration of a loop, and lets it go after the last.
module pegasus_hold (
    input  wire clk,
    input  wire rst,
    input  wire in_valid,
    output wire in_ready,
    input  wire again_valid,
    output wire again_ready,
    input  wire again,
    output wire out_valid,
    input  wire out_ready,
    output wire rest
);
  // Either may come first: the continue predicate may be computed from the token.
  reg sent, told, told_again;

  wire gone = sent || (in_valid && out_ready);
  wire known = told || again_valid;

  assign out_valid   = in_valid && !sent;
  assign again_ready = !told;
  assign in_ready    = gone && known && !(told ? told_again : again);
  assign rest        = !sent && !told;

  always @(posedge clk) begin
    sent <= !rst && gone && !known;
    told <= !rst && known && !gone;
    if (!told) told_again <= again;
  end
endmodule
