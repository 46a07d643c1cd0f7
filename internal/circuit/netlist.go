// Package circuit turns a graph into a timed netlist of handshaking units, which both back ends read.
//
// Control and data are apart. A Channel carries tokens from one unit to any number of others, and
// keeps each until all have taken it. A Signal is a bundle of wires that holds its value while some
// channel offers a token, so a pure operator needs no handshake of its own.
//
// Valid never depends on ready, and timing never changes a result: the schedule only decides where
// paths are cut and how many slots each buffer gets.
package circuit

import (
	"pegasus/internal/arith"
	"pegasus/internal/op"
	"pegasus/internal/source"
)

// Netlist is a circuit. An ID is an index into the list of its kind.
type Netlist struct {
	Interface Interface
	Pos       source.Pos
	Units     []*Unit
	Channels  []*Channel
	Signals   []*Signal // each after its operands
	Memories  []*Memory
	Path      Path // the longest, estimated
	Paces     []Pace

	// For Loops.
	schedule *schedule
	loops    []builtLoop

	// For what is being built.
	site site
	once bool
}

// Origin says what drives a Signal.
type Origin uint8

// The origins.
const (
	Constant Origin = iota // Imm
	Argument               // Imm is its index
	Operator               // Op of In, in Module if it needs one
	State                  // one of a unit's Results
)

// Signal is a value on wires.
type Signal struct {
	ID     int
	Origin Origin
	Width  uint8
	Op     op.Op
	In     []*Signal
	Imm    uint64
	Module *arith.Unit
	// Channel is the one whose tokens bring an Operator new operands, or nil if they hold for the whole call.
	Channel *Channel
	Name    string
	Pos     source.Pos

	site site
}

// Shape returns the widths of an Operator.
func (s *Signal) Shape() op.Shape { return op.Shape{Out: s.Width, In: s.In[len(s.In)-1].Width} }

// Channel is a valid/ready handshake. With no taker it is always ready.
type Channel struct {
	ID   int
	From *Unit
	To   []Link
	// Prompt says that all takers accept each token in the cycle in which it is offered.
	Prompt bool

	// For sizing buffers: the first and last cycles in which a token is expected to stand here.
	since, until int
	steady       bool       // each token comes out just as the next goes in
	joined       []*Channel // some of the channels that a token here implies, by ID
}

// Link is one input of a unit.
type Link struct {
	Unit  *Unit
	Input int
}

// Kind says what a Unit does.
type Kind uint8

// The kinds of units.
const (
	// Start offers a token from the cycle of the start pin.
	Start Kind = iota
	// Finish keeps Data, the results, and raises done once every unit is at rest.
	Finish
	// Join offers a token when all inputs do.
	Join
	// Buffer queues up to Slots tokens with their Data. It has room if it was not full when the cycle
	// began, and offers a token in the cycle after taking it, or with Bypass at once. It starts with
	// Initial tokens, whose first result is 0.
	Buffer
	// Filter passes a token if Data[0] is When, and drops it otherwise.
	Filter
	// Merge passes each token of input 0, joined with one of input 1 if Data[0] is When.
	Merge
	// Hold repeats the token of input 0, once for each token of input 1, until one has Data[0] false.
	Hold
	// Pipe is a pipelined operator. It stands still as a whole while its result waits.
	Pipe
	// Load and Store take a predicate, an address and a store's data. A Load keeps room for Slots
	// answers. Either offers a Token: a load as it issues, a store in the next cycle.
	Load
	Store
	// Check passes a token of input 0 once the access in Data[0:2] matches no posted one, and then
	// posts the access in Data[2:4]. Each token of input 1 retires the oldest of up to Slots posts.
	Check
	// Stall delays each token by a pseudo-random time.
	Stall
)

var kindNames = [...]string{"start", "finish", "join", "buffer", "filter", "merge", "hold", "pipe", "load", "store", "check", "stall"}

func (k Kind) String() string { return kindNames[k] }

// Unit is a part of the circuit that takes or offers tokens.
type Unit struct {
	ID            int
	Kind          Kind
	In            []*Channel
	Out, Token    *Channel
	Data, Results []*Signal

	Slots, Initial int
	TokenSlots     int
	Bypass, When   bool
	// Flows says that a Buffer or a Load of one slot also has room in the cycle in which its token is taken.
	Flows bool
	// Circles says that a back edge takes a token for good only as it gives one, so one register serves.
	Circles bool
	Op      op.Op       // Pipe
	Module  *arith.Unit // Pipe
	Memory  *Memory     // Load, Store
	Bank    int         // Load, Store: the one of its Memory that it uses, or AnyBank
	Size    uint8       // Load, Store: bytes. Check: the low address bits that it ignores
	Fenced  bool        // Load, Store: waits until the load-store queue is empty. On the host's port, the call does
	Seed    uint16      // Stall
	Pos     source.Pos

	site site
	once bool // it gets one token in a call, at most
}

// IsBackEdge reports whether u is the buffer that carries a loop's values, after its continue predicate.
func (u *Unit) IsBackEdge() bool { return u.Kind == Buffer && u.Initial > 0 && len(u.Results) > 0 }

func (n *Netlist) unit(u Unit) *Unit {
	u.ID, u.site, u.once = len(n.Units), n.site, n.once
	in := u.In
	u.In = nil
	n.Units = append(n.Units, &u)
	for _, c := range in {
		u.take(c)
	}
	return &u
}

func (u *Unit) take(c *Channel) {
	c.To = append(c.To, Link{u, len(u.In)})
	u.In = append(u.In, c)
}

// channel returns an output of u, whose tokens are expected from the cycle given.
func (n *Netlist) channel(u *Unit, since int) *Channel {
	c := &Channel{ID: len(n.Channels), From: u, since: since, until: since}
	n.Channels = append(n.Channels, c)
	return c
}

func (n *Netlist) signal(s Signal) *Signal {
	s.ID, s.site = len(n.Signals), n.site
	n.Signals = append(n.Signals, &s)
	return &s
}

// result gives u one more result.
func (n *Netlist) result(u *Unit, width uint8, name string, pos source.Pos) *Signal {
	s := n.signal(Signal{Origin: State, Width: width, Name: name, Pos: pos})
	u.Results = append(u.Results, s)
	return s
}

// Shape returns the widths of a Pipe.
func (u *Unit) Shape() op.Shape {
	return op.Shape{Out: u.Results[0].Width, In: u.Data[len(u.Data)-1].Width}
}
