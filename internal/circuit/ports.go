package circuit

import "pegasus/internal/machine"

// Interface is what a test bench must know of a circuit. Names are plain Verilog identifiers.
//
// Every circuit has the inputs clk, rst (synchronous, high) and start, and the output done. The
// bench raises start for one cycle and holds the arguments from then until done, which is high
// for one cycle, with the results valid. A call takes done's cycle number less start's.
type Interface struct {
	Top     string // the C function, which may be a Verilog keyword
	Args    []Pin
	Results []Pin
	SRAMs   []*SRAM // those outside the design
	// Cached says that the circuit has a load-store queue, and so its ports to the caches.
	Cached bool
	// Host says that it calls the host: it has the outputs host_valid, host_call and host_data, and
	// the inputs host_ready and host_result.
	Host    bool
	Machine machine.Machine
}

// Pin is an argument or a result.
type Pin struct {
	Name  string
	Width uint8
}

// SRAM is a pair of ports onto the flat address space, one word wide. Addresses count bytes, are
// multiples of Word, and have 32 bits. Data read appears in the next cycle, stays until the next
// read, and is the old data if the word is written in the cycle of the read.
//
//	if Reads:   output NAME_rd_en, NAME_rd_addr; input NAME_rd_data
//	if Writes:  output NAME_wr_en (a bit for each byte), NAME_wr_addr, NAME_wr_data
type SRAM struct {
	Name          string
	Word          uint8 // bytes: 1, 2, 4 or 8
	Reads, Writes bool
	// The flat address is the port's plus Base, plus the argument BaseArg unless that is -1, modulo 1<<32.
	Base    uint32
	BaseArg int
}
