// y = a * b in WIDTH bits, where a and b are extensions of their low A_BITS and B_BITS bits.
//
// The operands are cut into slices of A_STEP and B_STEP bits; the top slice also takes the sign.
// Carry-save adders compress the slices' products to two terms, so that only one carry ripples.
module pegasus_mul #(
    parameter WIDTH = 32,
    parameter A_BITS = 32,
    parameter A_SIGNED = 0,
    parameter A_STEP = 17,
    parameter B_BITS = 32,
    parameter B_SIGNED = 0,
    parameter B_STEP = 17,
    // Registers after the operands, the products, the carry-save adders and the sum.
    parameter IN_STAGES = 0,
    parameter PRODUCT_STAGES = 1,
    parameter TREE_STAGES = 0,
    parameter OUT_STAGES = 0
) (
    input wire clk,
    input wire en,
    input wire [WIDTH-1:0] a,
    input wire [WIDTH-1:0] b,
    output wire [WIDTH-1:0] y
);
  localparam A_SLICES = A_BITS == 1 ? 1 : (A_BITS - A_SIGNED + A_STEP - 1) / A_STEP;
  localparam B_SLICES = B_BITS == 1 ? 1 : (B_BITS - B_SIGNED + B_STEP - 1) / B_STEP;
  localparam PAIRS = A_SLICES * B_SLICES;

  // Pair p is slice p / B_SLICES of a and slice p % B_SLICES of b. It is live if it reaches y.
  function integer live_below(input integer limit);
    integer p;
    begin
      live_below = 0;
      for (p = 0; p < limit; p = p + 1)
        if (p / B_SLICES * A_STEP + p % B_SLICES * B_STEP < WIDTH) live_below = live_below + 1;
    end
  endfunction

  function integer live_pair(input integer index);
    integer q;
    begin
      live_pair = 0;
      for (q = 0; q < PAIRS; q = q + 1) if (live_below(q) == index) live_pair = q;
    end
  endfunction

  localparam PRODUCTS = live_below(PAIRS);
  // The terms form a queue: first the products, then a sum and a carry for each three earlier terms.
  localparam TERMS = PRODUCTS == 1 ? 2 : 3 * PRODUCTS - 4;

  wire [A_BITS-1:0] left;
  wire [B_BITS-1:0] right;
  pegasus_stages #(.WIDTH(A_BITS), .STAGES(IN_STAGES)) hold_a (.clk(clk), .en(en), .d(a[A_BITS-1:0]), .q(left));
  pegasus_stages #(.WIDTH(B_BITS), .STAGES(IN_STAGES)) hold_b (.clk(clk), .en(en), .d(b[B_BITS-1:0]), .q(right));

  genvar t;
  generate
    for (t = 0; t < TERMS; t = t + 1) begin : term
      wire [WIDTH-1:0] value;
      if (t < PRODUCTS) begin : product
        localparam I = live_pair(t) / B_SLICES;
        localparam J = live_pair(t) % B_SLICES;
        localparam A_TOP = I == A_SLICES - 1;
        localparam B_TOP = J == B_SLICES - 1;
        localparam A_SLICE = A_TOP ? A_BITS - I * A_STEP : A_STEP;
        localparam B_SLICE = B_TOP ? B_BITS - J * B_STEP : B_STEP;
        localparam SHIFT = I * A_STEP + J * B_STEP;
        pegasus_product #(
            .WIDTH(WIDTH - SHIFT),
            .A_BITS(A_SLICE),
            .A_SIGNED(A_TOP ? A_SIGNED : 0),
            .B_BITS(B_SLICE),
            .B_SIGNED(B_TOP ? B_SIGNED : 0),
            .STAGES(PRODUCT_STAGES)
        ) dsp (
            .clk(clk),
            .en(en),
            .a(left[I*A_STEP+:A_SLICE]),
            .b(right[J*B_STEP+:B_SLICE]),
            .y(value[WIDTH-1:SHIFT])
        );
        if (SHIFT > 0) begin : shifted
          assign value[SHIFT-1:0] = {SHIFT{1'b0}};
        end
      end else if (PRODUCTS == 1) begin : none
        assign value = {WIDTH{1'b0}};
      end else begin : adder
        localparam FIRST = (t - PRODUCTS) / 2 * 3;
        wire [WIDTH-1:0] u = term[FIRST].value;
        wire [WIDTH-1:0] v = term[FIRST+1].value;
        wire [WIDTH-1:0] w = term[FIRST+2].value;
        assign value = (t - PRODUCTS) % 2 == 0 ? u ^ v ^ w : (u & v | u & w | v & w) << 1;
      end
    end
  endgenerate

  wire [WIDTH-1:0] sum, carry;
  pegasus_stages #(.WIDTH(2 * WIDTH), .STAGES(TREE_STAGES), .KEEP(1)) hold_terms (
      .clk(clk), .en(en), .d({term[TERMS-2].value, term[TERMS-1].value}), .q({sum, carry}));
  pegasus_stages #(.WIDTH(WIDTH), .STAGES(OUT_STAGES), .KEEP(1)) hold_y (.clk(clk), .en(en), .d(sum + carry), .q(y));
  wire unused = &{1'b0, a, b};
endmodule
