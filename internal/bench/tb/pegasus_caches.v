// The time that the TLB, the L1, the L2 and DRAM take. An access's finishing time is settled as it
// arrives, by booking each resource in order of arrival. Pegasus's own simulator has the same model.
module pegasus_caches #(
    parameter ENTRIES = 2,
    parameter TLB_ENTRIES = 1, TLB_PAGE = 4096, TLB_MISS = 0,
    parameter L1_SIZE = 64, L1_WAYS = 1, L1_LATENCY = 1, L1_MISSES = 1,
    parameter L2_SIZE = 64, L2_WAYS = 1, L2_LATENCY = 0, L2_INTERVAL = 0,
    parameter DRAM_LATENCY = 0, DRAM_INTERVAL = 0
);
  localparam LOOKUP = 2;  // the queue takes no reply sooner
  localparam RING = 1 << $clog2(ENTRIES + 1);

  pegasus_tags #(.BLOCKS(TLB_ENTRIES), .WAYS(TLB_ENTRIES)) tlb ();
  pegasus_tags #(.BLOCKS(L1_SIZE / 64), .WAYS(L1_WAYS)) l1 ();
  pegasus_tags #(.BLOCKS(L2_SIZE / 64), .WAYS(L2_WAYS)) l2 ();

  reg [63:0] miss_free[0:L1_MISSES-1];  // when each of the L1's miss registers is next free
  reg [63:0] l2_free, dram_free;

  // The unfinished accesses, by finishing time and then by age.
  reg [63:0] due_of[0:RING-1];
  reg [31:0] tag_of[0:RING-1];
  reg [31:0] head = 0, unfinished = 0;

  reg [63:0] random;  // 0 without jitter
  initial begin
    if (!$value$plusargs("jitter=%h", random)) random = 0;
    random = random * 64'h9e3779b97f4a7c15;
  end

  function [63:0] later(input [63:0] a, input [63:0] b);
    later = a > b ? a : b;
  endfunction

  task chill;
    integer i;
    begin
      tlb.chill;
      l1.chill;
      l2.chill;
      for (i = 0; i < L1_MISSES; i = i + 1) miss_free[i] = 0;
      l2_free   = 0;
      dram_free = 0;
    end
  endtask

  // Finds when a line, asked of the L2 in cycle asked, reaches the L1.
  task fetch(input [63:0] asked, input [31:0] line, output [63:0] arrives);
    reg [63:0] start;
    begin
      start   = later(asked, l2_free);
      l2_free = start + L2_INTERVAL;
      arrives = start + L2_LATENCY;
      l2.access(line);
      if (!l2.hit) begin
        start = later(arrives, dram_free);
        dram_free = start + (l2.write_back ? 2 * DRAM_INTERVAL : DRAM_INTERVAL);
        l2.ready[l2.block] = start + DRAM_LATENCY;
      end
      arrives = later(arrives, l2.ready[l2.block]);
    end
  endtask

  // Sends a line of the L1 to the L2, or on to DRAM if the L2 has dropped it.
  task write_back(input [31:0] line);
    begin
      l2.find(line);
      if (l2.hit) l2.dirty[l2.block] = 1;
      else dram_free = later(l2_free, dram_free) + DRAM_INTERVAL;
      l2_free = l2_free + L2_INTERVAL;
    end
  endtask

  task miss(input [63:0] at, input [31:0] line);
    reg [63:0] arrives;
    integer i, soonest;
    begin
      soonest = 0;
      for (i = 1; i < L1_MISSES; i = i + 1) if (miss_free[i] < miss_free[soonest]) soonest = i;
      fetch(later(at, miss_free[soonest]), line, arrives);
      miss_free[soonest] = arrives;
      l1.ready[l1.block] = arrives;
      if (l1.write_back) write_back(l1.evicted);
    end
  endtask

  task book(input [63:0] due, input [31:0] tag);
    reg [31:0] i;
    begin
      for (i = head + unfinished; i != head && due_of[(i-1)%RING] > due; i = i - 1) begin
        due_of[i%RING] = due_of[(i-1)%RING];
        tag_of[i%RING] = tag_of[(i-1)%RING];
      end
      due_of[i%RING] = due;
      tag_of[i%RING] = tag;
      unfinished = unfinished + 1;
    end
  endtask

  task access(input [63:0] now, input [31:0] addr, input write, input [31:0] tag);
    reg [63:0] at;
    begin
      tlb.access(addr / TLB_PAGE);
      if (!tlb.hit) tlb.ready[tlb.block] = now + TLB_MISS;
      at = later(now, tlb.ready[tlb.block]) + L1_LATENCY;
      l1.access(addr / 64);
      if (!l1.hit) miss(at, addr / 64);
      if (write) l1.dirty[l1.block] = 1;
      at = later(later(at, l1.ready[l1.block]), now + LOOKUP);
      if (random != 0) begin  // delay one access in four by up to 15 cycles
        random = random ^ random << 13;
        random = random ^ random >> 7;
        random = random ^ random << 17;
        if (random[63:62] == 0) at = at + random[61:58];
      end
      book(at, tag);
    end
  endtask

  // Takes the next access that is finished by that cycle, if there is one.
  task take(input [63:0] cycle, output found, output [31:0] tag);
    begin
      found = unfinished != 0 && due_of[head%RING] <= cycle;
      tag   = tag_of[head%RING];
      if (found) begin
        head       = head + 1;
        unfinished = unfinished - 1;
      end
    end
  endtask
endmodule
