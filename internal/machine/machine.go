// Package machine holds the parameters of the hardware that a circuit is built for.
package machine

// Memory is the kind of memory system around a circuit.
type Memory uint8

// The memory systems.
const (
	Cached Memory = iota // one load-store queue, before a TLB, two caches and DRAM
	SRAM                 // a read port and a write port for each class of objects
)

// Machine describes the cached memory system and the room on the chip. Sizes are in bytes and times in cycles.
type Machine struct {
	LSQ  LSQ  `toml:"lsq"`
	TLB  TLB  `toml:"tlb"`
	L1   L1   `toml:"l1"`
	L2   L2   `toml:"l2"`
	DRAM DRAM `toml:"dram"`
	Chip Chip `toml:"chip"`
}

// Chip is the memory inside the design.
type Chip struct {
	RAM int `toml:"ram"` // for all arrays together, each rounded up to a power of two
}

// LSQ is the load-store queue.
type LSQ struct {
	Entries int `toml:"entries"`
	Ports   int `toml:"ports"` // accesses a cycle
}

// TLB is the fully associative translation buffer.
type TLB struct {
	Entries int `toml:"entries"`
	Page    int `toml:"page"`
	Miss    int `toml:"miss"`
}

// L1 is the first-level cache.
type L1 struct {
	Size    int `toml:"size"`
	Ways    int `toml:"ways"`
	Latency int `toml:"latency"`
	Misses  int `toml:"misses"` // in flight at once
}

// L2 is the second-level cache.
type L2 struct {
	Size     int `toml:"size"`
	Ways     int `toml:"ways"`
	Latency  int `toml:"latency"`
	Interval int `toml:"interval"` // between two lines
}

// DRAM is main memory.
type DRAM struct {
	Latency  int `toml:"latency"`
	Interval int `toml:"interval"` // between two lines
}

// Default returns the machine of Budiu and Goldstein's paper.
func Default() Machine {
	return Machine{
		LSQ:  LSQ{Entries: 32, Ports: 2},
		TLB:  TLB{Entries: 64, Page: 4096, Miss: 30},
		L1:   L1{Size: 8 << 10, Ways: 4, Latency: 2, Misses: 8},
		L2:   L2{Size: 256 << 10, Ways: 8, Latency: 8, Interval: 8},
		DRAM: DRAM{Latency: 72, Interval: 16},
		Chip: Chip{RAM: 128 << 10},
	}
}
