// Package record holds what the reference did in one call of the top function, for an engine to
// replay, and checks the engine's outcome against it.
package record

// LineSize is the unit, in bytes, in which memory is recorded.
const LineSize = 64

// Line is an aligned piece of memory.
type Line struct {
	Address uint32
	Bytes   [LineSize]byte
}

// Call is one call of the top function, as the reference ran it.
type Call struct {
	Number  int // from 1
	Args    []uint64
	Results []uint64
	// Before holds each line that the call read or wrote, as the call found it, by rising address.
	// The call's own locals are left out: the circuit keeps them at or above ssa.ScratchBase.
	Before []Line
	// After holds each of those lines that it wrote, as it left them.
	After []Line
	// Exits says that the call ended the program, with Status, instead of returning.
	Exits  bool
	Status int
	// Host holds its calls of library functions, in order.
	Host []HostCall

	// Indeterminate has a bit set for each bit of After that C leaves open, by rising address.
	// A line with no such bit is left out.
	Indeterminate []Line
	// IndeterminateResults does the same for Results. It may be empty.
	IndeterminateResults []uint64
	// Objects names the memory in Before, by rising address.
	Objects []Object
}

// Object is a variable or a heap block.
type Object struct {
	Name          string // as a message calls it
	Address, Size uint32
}

// Outcome is what an engine made of a Call.
type Outcome struct {
	Results []uint64
	// Written holds each line below ssa.ScratchBase that the circuit wrote, by rising address.
	Written []Line
}

// Counts are an engine's figures, summed over calls.
type Counts struct {
	Cycles, Loads, Stores uint64
	L1, L2, TLB           Traffic
}

// Traffic counts the use of one cache. A miss is a line or a page fetched.
type Traffic struct {
	Accesses uint64 `json:"accesses"`
	Misses   uint64 `json:"misses"`
}

// Engine runs a circuit. All calls run in one simulation, with no reset between them.
type Engine interface {
	// Replay runs the call and checks it, at once or during Finish.
	Replay(*Call) error
	// Finish ends the simulation, and returns its counts and the seconds that it took.
	Finish() (Counts, float64, error)
}
