// The load-store queue.
//
// Accesses enter whole and in program order, lane 0 first, and go on to the caches in the same
// cycle. The caches perform them in that order, which keeps the order at each address, and reply
// by tag in any order. The queue tracks what is in flight, gives a load the data of an unfinished
// store to the same bytes, and returns each asker's loads in order.
//
//   cycle 0   the access takes the lowest free entry, whose number is its tag
//   cycle 1   it is compared with the older entries
//   cycle 2   at the earliest: it has its data and is picked
//   cycle 3   ans_valid
//
// room, empty and ans_* depend on registers only. Sets of entries are vectors with a bit for each.
module pegasus_lsq #(
    parameter ENTRIES    = 32,
    parameter PORTS      = 2,
    parameter ASKER_BITS = 1
) (
    input  wire                             clk,
    input  wire                             rst,
    output reg  [PORTS-1:0]                 room,       // bit p: lane p may be used in this cycle
    output reg                              empty,
    input  wire [PORTS-1:0]                 req_valid,
    input  wire [PORTS-1:0]                 req_write,
    input  wire [PORTS*32-1:0]              req_addr,   // a multiple of the size
    input  wire [PORTS*2-1:0]               req_size,   // log2 of the bytes
    input  wire [PORTS*64-1:0]              req_data,   // right-aligned
    input  wire [PORTS*ASKER_BITS-1:0]      req_asker,
    output reg  [PORTS-1:0]                 ans_valid,  // loads only
    output wire [PORTS*ASKER_BITS-1:0]      ans_asker,
    output wire [PORTS*64-1:0]              ans_data,   // right-aligned, zero-extended
    output wire [PORTS-1:0]                 mem_req_valid,
    output wire [PORTS-1:0]                 mem_req_write,
    output wire [PORTS*32-1:0]              mem_req_addr,
    output wire [PORTS*2-1:0]               mem_req_size,
    output wire [PORTS*64-1:0]              mem_req_data,
    output wire [PORTS*$clog2(ENTRIES)-1:0] mem_req_tag,
    input  wire [PORTS-1:0]                 mem_ans_valid,  // stores too; from cycle 2 on
    input  wire [PORTS*$clog2(ENTRIES)-1:0] mem_ans_tag,
    input  wire [PORTS*64-1:0]              mem_ans_data
);
  localparam N = ENTRIES;
  localparam TAG = $clog2(ENTRIES);
  localparam [N-1:0] NONE = 0, FIRST = 1;

  // The entries that the valid lanes name.
  function [N-1:0] lsq_named(input [PORTS-1:0] lanes, input [PORTS*TAG-1:0] tags);
    integer l;
    begin
      lsq_named = NONE;
      for (l = 0; l < PORTS; l = l + 1)
        lsq_named = lsq_named | (lanes[l] ? FIRST << tags[l*TAG+:TAG] : NONE);
    end
  endfunction

  // An entry is free once it is neither pending nor unanswered.
  reg [N-1:0] pending;     // the caches have not replied
  reg [N-1:0] unanswered;  // a load that has not been picked
  reg [N-1:0] has_data;
  reg [N-1:0] blocked;     // behind an unanswered load of the same asker
  reg [N-1:0] last_load;   // the youngest unanswered load of its asker
  reg [N-1:0] last_store;  // a pending store that no later store overlaps

  reg [28:0]           word  [0:N-1];
  reg [7:0]            bytes [0:N-1];  // within the word
  reg [ASKER_BITS-1:0] asker [0:N-1];
  reg [TAG-1:0]        ahead [0:N-1];  // the load that blocks it

  genvar p, e;
  integer i, k;

  // ---- Cycle 0: entering.

  wire [N-1:0]       free = ~(pending | unanswered);
  wire [2*PORTS-1:0] spare;  // bit k: more than k entries are free
  wire [N-1:0]       entering = lsq_named(req_valid, mem_req_tag);
  wire [N-1:0]       entering_loads = lsq_named(req_valid & ~req_write, mem_req_tag);
  wire [PORTS*8-1:0] req_bytes;

  pegasus_lsq_pick #(.N(N), .PICKS(PORTS), .COUNT(2 * PORTS)) allocate (
      .members(free), .more_than(spare), .tags(mem_req_tag));

  assign mem_req_valid = req_valid;
  assign mem_req_write = req_write;
  assign mem_req_addr  = req_addr;
  assign mem_req_size  = req_size;
  assign mem_req_data  = req_data;

  reg [PORTS-1:0]            new_load, new_store;
  reg [PORTS*TAG-1:0]        new_tag;
  reg [PORTS*29-1:0]         new_word;
  reg [PORTS*8-1:0]          new_bytes;
  reg [PORTS*2-1:0]          new_size;
  reg [PORTS*ASKER_BITS-1:0] new_asker;

  generate
    for (p = 0; p < PORTS; p = p + 1) begin : enter
      wire [1:0] size = req_size[p*2+:2];
      assign req_bytes[p*8+:8] = {{4{size == 2'd3}}, {2{size[1]}}, |size, 1'b1} << req_addr[p*32+:3];
    end
  endgenerate

  always @(posedge clk) begin
    new_load  <= rst ? {PORTS{1'b0}} : req_valid & ~req_write;
    new_store <= rst ? {PORTS{1'b0}} : req_valid & req_write;
    room      <= spare[PORTS-1:0];
    for (i = 0; i < PORTS; i = i + 1)
      if (req_valid[i]) begin
        room                                <= spare[i+1+:PORTS];
        word[mem_req_tag[i*TAG+:TAG]]       <= req_addr[i*32+3+:29];
        bytes[mem_req_tag[i*TAG+:TAG]]      <= req_bytes[i*8+:8];
        asker[mem_req_tag[i*TAG+:TAG]]      <= req_asker[i*ASKER_BITS+:ASKER_BITS];
        new_tag[i*TAG+:TAG]                 <= mem_req_tag[i*TAG+:TAG];
        new_word[i*29+:29]                  <= req_addr[i*32+3+:29];
        new_bytes[i*8+:8]                   <= req_bytes[i*8+:8];
        new_size[i*2+:2]                    <= req_size[i*2+:2];
        new_asker[i*ASKER_BITS+:ASKER_BITS] <= req_asker[i*ASKER_BITS+:ASKER_BITS];
      end
    if (rst) room <= ~({PORTS{1'b1}} << ENTRIES);
  end

  // ---- Cycle 1: comparing. Each lane sees the entries as the lanes before it leave them.

  wire [PORTS-1:0]     forwards, follows;
  wire [PORTS*TAG-1:0] source, leader;  // the store that has a load's data; the load that it follows

  generate
    for (p = 0; p < PORTS; p = p + 1) begin : compare
      wire [28:0]           its_word = new_word[p*29+:29];
      wire [7:0]            its_bytes = new_bytes[p*8+:8];
      wire [ASKER_BITS-1:0] its_asker = new_asker[p*ASKER_BITS+:ASKER_BITS];
      wire [N-1:0]          itself = FIRST << new_tag[p*TAG+:TAG];
      wire [N-1:0]          same_word, same_bytes, overlap, same_asker, stores, loads;

      for (e = 0; e < N; e = e + 1) begin : entry
        assign same_word[e]  = word[e] == its_word;
        assign same_bytes[e] = bytes[e] == its_bytes;
        assign overlap[e]    = |(bytes[e] & its_bytes);
        assign same_asker[e] = asker[e] == its_asker;
      end
      if (p == 0) begin : first
        assign stores = last_store;
        assign loads  = last_load;
      end else begin : later
        assign stores = compare[p-1].stores_after;
        assign loads  = compare[p-1].loads_after;
      end

      wire [N-1:0] stores_after = new_store[p] ? stores & ~(same_word & overlap) | itself : stores;
      wire [N-1:0] loads_after = new_load[p] ? loads & ~same_asker | itself : loads;
      wire [N-1:0] sources = stores & same_word & same_bytes;  // one at most
      wire [N-1:0] leaders = loads & same_asker;               // likewise

      assign forwards[p] = new_load[p] && sources != NONE;
      assign follows[p]  = new_load[p] && leaders != NONE;
      pegasus_lsq_encode #(.N(N)) find_source (.one(sources), .tag(source[p*TAG+:TAG]));
      pegasus_lsq_encode #(.N(N)) find_leader (.one(leaders), .tag(leader[p*TAG+:TAG]));
    end
  endgenerate

  // A forwarded load copies the store's data in cycle 2, before a new store can overwrite it.
  reg  [PORTS-1:0]     copy_valid;
  reg  [PORTS*TAG-1:0] copy_from, copy_to;
  reg  [PORTS*2-1:0]   copy_size;
  wire [PORTS*64-1:0]  copy_word, copy_data;

  always @(posedge clk) begin
    copy_valid <= forwards;
    for (k = 0; k < PORTS; k = k + 1) if (follows[k]) ahead[new_tag[k*TAG+:TAG]] <= leader[k*TAG+:TAG];
    {copy_from, copy_to, copy_size} <= {source, new_tag, new_size};
  end

  generate
    for (p = 0; p < PORTS; p = p + 1) begin : copy
      wire [1:0] size = copy_size[p*2+:2];
      assign copy_data[p*64+:64] = copy_word[p*64+:64] & {{32{size == 2'd3}}, {16{size[1]}}, {8{|size}}, 8'hff};
    end
  endgenerate

  pegasus_lsq_ram #(.N(N), .WRITERS(PORTS), .READERS(PORTS)) store_data (
      .clk(clk), .write(req_valid & req_write), .write_tag(mem_req_tag), .write_data(req_data),
      .read_tag(copy_from), .read_data(copy_word));

  // ---- Cycle 2 and later: picking. A load that is being answered lets the next of its asker go.

  reg  [PORTS*TAG-1:0] ans_tag;
  wire [N-1:0]         replied = lsq_named(mem_ans_valid, mem_ans_tag);
  wire [N-1:0]         released;
  wire [N-1:0]         eligible = unanswered & (has_data | replied) & (~blocked | released);
  wire [PORTS-1:0]     pick_valid;
  wire [PORTS*TAG-1:0] pick_tag;
  wire [N-1:0]         picked = lsq_named(pick_valid, pick_tag);

  generate
    for (e = 0; e < N; e = e + 1) begin : unblock
      wire [PORTS-1:0] by_lane;
      for (p = 0; p < PORTS; p = p + 1) begin : lane
        assign by_lane[p] = ans_valid[p] && ans_tag[p*TAG+:TAG] == ahead[e];
      end
      assign released[e] = |by_lane;
    end
  endgenerate

  pegasus_lsq_pick #(.N(N), .PICKS(PORTS), .COUNT(PORTS)) choose (
      .members(eligible), .more_than(pick_valid), .tags(pick_tag));

  pegasus_lsq_ram #(.N(N), .WRITERS(2 * PORTS), .READERS(PORTS)) load_data (
      .clk(clk), .write({copy_valid, mem_ans_valid}), .write_tag({copy_to, mem_ans_tag}),
      .write_data({copy_data, mem_ans_data}), .read_tag(ans_tag), .read_data(ans_data));

  generate
    for (p = 0; p < PORTS; p = p + 1) begin : answer
      assign ans_asker[p*ASKER_BITS+:ASKER_BITS] = asker[ans_tag[p*TAG+:TAG]];
    end
  endgenerate

  always @(posedge clk) begin
    pending    <= pending & ~replied | entering;
    unanswered <= unanswered & ~picked | entering_loads;
    has_data   <= (has_data | replied | lsq_named(forwards, new_tag)) & unanswered;
    blocked    <= blocked & ~released | lsq_named(follows, new_tag);
    last_load  <= compare[PORTS-1].loads_after & ~picked;
    last_store <= compare[PORTS-1].stores_after & ~replied;
    ans_valid  <= pick_valid;
    ans_tag    <= pick_tag;
    empty      <= (pending & ~replied | unanswered) == NONE && !req_valid[0];
    if (rst) begin
      {pending, unanswered, blocked, last_load, last_store} <= {5{NONE}};
      ans_valid <= {PORTS{1'b0}};
      empty     <= 1'b1;
    end
  end
endmodule

// The queue's parts share its file.
/* verilator lint_off DECLFILENAME */

// The lowest PICKS members of a set, and a count of its members that stops at COUNT.
module pegasus_lsq_pick #(
    parameter N     = 2,
    parameter PICKS = 1,
    parameter COUNT = 1
) (
    input  wire [N-1:0]               members,
    output wire [COUNT-1:0]           more_than,  // bit k: it has more than k members
    output wire [PICKS*$clog2(N)-1:0] tags
);
  genvar k;
  generate
    for (k = 0; k < COUNT; k = k + 1) begin : rank
      wire [N-1:0] rest;  // without the k lowest
      if (k == 0) begin : first
        assign rest = members;
      end else begin : later
        assign rest = rank[k-1].rest & (rank[k-1].rest - 1'b1);
      end
      assign more_than[k] = |rest;
      if (k < PICKS) begin : pick
        pegasus_lsq_encode #(.N(N)) lowest (.one(rest & -rest), .tag(tags[k*$clog2(N)+:$clog2(N)]));
      end
    end
  endgenerate
endmodule

// The number of the only member of a set.
module pegasus_lsq_encode #(
    parameter N = 2
) (
    input  wire [N-1:0]         one,
    output wire [$clog2(N)-1:0] tag
);
  // The entries whose number has that bit.
  function [N-1:0] lsq_having(input integer position);
    integer number;
    for (number = 0; number < N; number = number + 1) lsq_having[number] = (number >> position) % 2 == 1;
  endfunction

  genvar b;
  generate
    for (b = 0; b < $clog2(N); b = b + 1) begin : digit
      localparam [N-1:0] HAVING = lsq_having(b);
      assign tag[b] = |(one & HAVING);
    end
  endgenerate
endmodule

// A word for each entry, read without a clock. Each writer has its own bank, so that it maps to LUT RAM.
module pegasus_lsq_ram #(
    parameter N       = 2,
    parameter WRITERS = 1,
    parameter READERS = 1
) (
    input  wire                         clk,
    input  wire [WRITERS-1:0]           write,
    input  wire [WRITERS*$clog2(N)-1:0] write_tag,
    input  wire [WRITERS*64-1:0]        write_data,
    input  wire [READERS*$clog2(N)-1:0] read_tag,
    output wire [READERS*64-1:0]        read_data
);
  localparam TAG = $clog2(N);
  localparam BANK = WRITERS > 1 ? $clog2(WRITERS) : 1;

  reg [BANK-1:0] newest[0:N-1];  // the bank that was written last
  integer i;

  always @(posedge clk)
    for (i = 0; i < WRITERS; i = i + 1) if (write[i]) newest[write_tag[i*TAG+:TAG]] <= i[BANK-1:0];

  genvar w, r;
  generate
    for (w = 0; w < WRITERS; w = w + 1) begin : bank
      reg [63:0] words[0:N-1];
      always @(posedge clk) if (write[w]) words[write_tag[w*TAG+:TAG]] <= write_data[w*64+:64];
    end
    for (r = 0; r < READERS; r = r + 1) begin : reader
      wire [TAG-1:0] tag = read_tag[r*TAG+:TAG];
      wire [63:0]    of_bank[0:WRITERS-1];
      for (w = 0; w < WRITERS; w = w + 1) begin : each
        assign of_bank[w] = bank[w].words[tag];
      end
      assign read_data[r*64+:64] = of_bank[newest[tag]];
    end
  endgenerate
endmodule
/* verilator lint_on DECLFILENAME */
