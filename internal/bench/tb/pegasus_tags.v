// The directory of a set-associative cache, or of the TLB. It replaces the least recently used block.
module pegasus_tags #(
    parameter BLOCKS = 1,
    parameter WAYS   = 1
);
  reg [31:0] number[0:BLOCKS-1];  // of the line or page
  reg [63:0] used[0:BLOCKS-1];    // the stamp of its last use
  reg [63:0] ready[0:BLOCKS-1];   // the cycle in which its fetch ends
  reg        dirty[0:BLOCKS-1];
  reg [31:0] hint[0:255];         // where a number was last found, which saves most searches
  reg [63:0] accesses = 0, misses = 0;
  reg [63:0] cold = 0;            // blocks last used up to this stamp are absent

  // What find and access leave for their caller.
  reg [31:0] block, evicted;
  reg hit, write_back;

  integer b;
  initial begin
    for (b = 0; b < BLOCKS; b = b + 1) used[b] = 0;
    for (b = 0; b < 256; b = b + 1) hint[b] = 0;
  end

  task chill;
    cold = accesses;
  endtask

  // Finds the block of that number, or else the one that it would replace.
  task find(input [31:0] wanted);
    reg [31:0] first, i;
    begin
      block = hint[wanted[7:0]];
      hit   = used[block] > cold && number[block] == wanted;
      if (!hit) begin
        first = wanted % (BLOCKS / WAYS) * WAYS;
        block = first;
        for (i = first; i < first + WAYS && !hit; i = i + 1) begin
          hit = used[i] > cold && number[i] == wanted;
          if (hit || used[i] < used[block]) block = i;
        end
        if (hit) hint[wanted[7:0]] = block;
      end
    end
  endtask

  // Counts an access and makes the block present. After a miss the caller sets its ready time.
  task access(input [31:0] wanted);
    begin
      find(wanted);
      if (!hit) begin
        misses        = misses + 1;
        write_back    = used[block] > cold && dirty[block];
        evicted       = number[block];
        number[block] = wanted;
        dirty[block]  = 0;
      end
      accesses    = accesses + 1;
      used[block] = accesses;
    end
  endtask
endmodule
