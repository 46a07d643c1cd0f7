// Counts the zeros above the highest one of a, in a tree. If a is zero, y is all ones.
module pegasus_leading_zeros #(
    parameter WIDTH = 32,
    parameter BITS = 5
) (
    input wire [WIDTH-1:0] a,
    output wire [BITS-1:0] y
);
  // At level l, bit i of each vector describes the 2**l bits of a from i down.
  // Only the nodes that lead to the top bit become logic.
  genvar k, l;
  generate
    for (l = 0; l < BITS; l = l + 1) begin : level
      wire [WIDTH-1:0] any;
      if (l == 0) begin : leaf
        assign any = a;
      end else begin : node
        assign any = level[l-1].any | level[l-1].any << (1 << (l - 1));
      end
    end
    for (k = 0; k < BITS; k = k + 1) begin : digit
      for (l = k; l < BITS; l = l + 1) begin : tree
        wire [WIDTH-1:0] clear;
        if (l == k) begin : leaf
          assign clear = level[l].any;
        end else begin : node
          assign clear = level[l].any & tree[l-1].clear | ~level[l].any & tree[l-1].clear << (1 << l);
        end
      end
      assign y[k] = !tree[BITS-1].clear[WIDTH-1];
      wire unused = &{1'b0, tree[BITS-1].clear};
    end
  endgenerate
endmodule
