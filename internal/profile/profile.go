// Package profile says where the cycles of a run went, and why.
//
// What a loop could do comes from the schedule. What it did comes from looks at the simulator between two
// cycles: from the head of each loop that has work but starts no iteration, a look follows who waits for
// whom to a root cause, and the cycle goes to the loop that holds that cause. Counts are exact. Cycles are
// exact in a short run, and estimated from ever rarer looks in a long one.
package profile

import "fmt"

// Profile is the result. Without a simulation only the static fields of Loops are set.
type Profile struct {
	Measured bool    `json:"loops_measured"`
	Loops    []Loop  `json:"loops"`                   // each before those within it; none that never ran
	Outside  []Limit `json:"outside_loops,omitempty"` // the cycles in which no loop ran, the most first
	Arrays   []Array `json:"arrays,omitempty"`        // those that missed, the most L1 misses first
	Advice   []Hint  `json:"advice,omitempty"`        // the most promising first

	Cycles   uint64   `json:"-"`
	Lines    []Line   `json:"-"` // those with stalls, by file and line
	Nodes    []Node   `json:"-"` // by graph node ID
	Timeline Timeline `json:"-"`
}

// Place is a source line.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Loop is a source loop. Its copies within one parent are merged if the same interval is possible for them.
type Loop struct {
	Place
	Label  string `json:"label"`           // no other loop has it: "fir.c:12", or "fir.c:12 #2"
	Parent int    `json:"parent"`          // an index into Loops, or -1
	Depth  int    `json:"depth"`           // from 1
	Copies int    `json:"copies"`          // that ran
	Lanes  int    `json:"lanes,omitempty"` // the source's iterations in one of its own, if it was unrolled
	Nodes  []int  `json:"nodes"`           // the graph's loop node for each copy

	// Possible is the interval that the recurrences and ports allow, or 0 if inner loops decide it.
	Possible float64 `json:"ii_possible,omitempty"`
	Bound    *Cause  `json:"bound,omitempty"` // what keeps Possible above 1

	Entries    uint64  `json:"entries,omitempty"`
	Iterations uint64  `json:"iterations,omitempty"`
	Cycles     uint64  `json:"cycles,omitempty"` // in which it ran, its inner loops included
	Share      float64 `json:"share,omitempty"`  // of all cycles. Loops that run at once each count the cycle
	Reached    float64 `json:"ii_reached,omitempty"`
	Limits     []Limit `json:"limits,omitempty"` // why it started no iteration, the most cycles first
}

// Limit is a cause, and what it cost.
type Limit struct {
	Cause
	Cycles uint64  `json:"cycles"`
	Share  float64 `json:"share"` // of the loop's cycles, or outside loops of all
}

// Cause is a reason for which a loop waits.
type Cause struct {
	Kind       Kind        `json:"kind"`
	Text       string      `json:"text"`
	Array      string      `json:"array,omitempty"`      // that missed, as in Arrays
	Operations []Operation `json:"operations,omitempty"` // for an order, the access that waits, the other, and what is slow between them
}

// Operation is a node of the graph.
type Operation struct {
	Place
	Node int    `json:"node"`
	Text string `json:"text"` // "fadd", "load bins"
}

// Kind is a sort of Cause.
type Kind uint8

// The kinds.
const (
	Latency    Kind = iota // of operations on no recurrence: straight-line code, or a pipeline that fills or drains
	Recurrence             // of values
	Token                  // a token edge within an iteration
	Generator              // a token edge across iterations
	FullCheck              // an address check with no room for another address
	Collision              // an address check that matches
	Port
	SharedUnit
	Host
	Fence // a volatile access that waits for an empty queue
	FullQueue
	TLBMiss
	L1Miss
	L2Miss
	InnerLoop
)

var kindNames = [...]string{"latency", "recurrence", "token", "generator", "full-check", "collision", "port", "shared-unit",
	"host", "fence", "full-queue", "tlb-miss", "l1-miss", "l2-miss", "inner-loop"}

func (k Kind) String() string { return kindNames[k] }

// MarshalText gives the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads that name.
func (k *Kind) UnmarshalText(text []byte) error {
	for i, name := range kindNames {
		if name == string(text) {
			*k = Kind(i)
			return nil
		}
	}
	return fmt.Errorf("%q is no kind of cause", text)
}

// Hint is a change that should save cycles.
type Hint struct {
	Text  string   `json:"text"`
	Flags []string `json:"flags,omitempty"` // that make the change, if flags can
	Loops []int    `json:"loops"`           // that gain, as indexes into Loops
}

// Array is an object in cached memory, and the lines and pages that were fetched for it.
type Array struct {
	Name      string `json:"name"`
	L1Misses  uint64 `json:"l1_misses"`
	L2Misses  uint64 `json:"l2_misses"`
	TLBMisses uint64 `json:"tlb_misses"`
}

// Line is the cycles for which the nodes of a source line held a loop up.
type Line struct {
	Place
	Stalls uint64
}

// Node is how often a node of the graph ran, whatever its predicate, and the cycles for which it held a loop up.
type Node struct{ Runs, Stalls uint64 }

// Timeline cuts the run into at most timelineSlices slices of Width cycles. The last may be shorter.
type Timeline struct {
	Width uint64
	Busy  [][]float64 // by index into Loops, then by slice: the share of it in which the loop ran
}
