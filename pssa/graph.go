// Package pssa is the dataflow graph: predicated static single assignment with token edges.
//
// A Region is one hyperblock, and each of its nodes runs once in each of its iterations. A node
// may use any value of its own region or of one around it; a value leaves a loop through an Eta.
// A pure node lies in the innermost region of its operands, so invariants are outside their loops.
//
// Token edges join the effects (loads, stores and inner loops) of one region. Once they are built,
// every topological order of a region is a valid program order.
package pssa

import (
	"iter"

	"pegasus/internal/alias"
	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// AddressWidth is the width of the address of a load or a store.
const AddressWidth = 32

// Kind says what a Node does.
type Kind uint8

// The kinds of nodes. Each comment gives In and any other field that the kind uses.
const (
	Const     Kind = iota // Imm
	Arg                   // Imm is its index
	Pure                  // the operands of Op
	Mu                    // the value on entry, and the value for the next iteration
	Eta                   // a value of an inner loop's last iteration; unspecified if the loop is skipped
	Load                  // predicate, address; Objects. With a false predicate it gives 0
	Store                 // predicate, address, data; Objects
	Loop                  // predicate, and the value of Body that asks for another iteration
	Generator             // gives the token of After[0] from Imm iterations before, counted over all entries
	Check                 // predicate and address of a waiting access, then those of After[0]; see NewCheck
	Return                // the results
)

var kindNames = [...]string{"const", "arg", "pure", "mu", "eta", "load", "store", "loop", "generator", "check", "return"}

func (k Kind) String() string { return kindNames[k] }

// Node is an operation and its result.
type Node struct {
	ID     int // below Graph.NumNodes, and never changed
	Kind   Kind
	Op     op.Op
	Width  uint8     // 0 if it has no value
	Flags  ssa.Flags // NoSignedWrap, NoUnsignedWrap, Disjoint, NonNegative, Volatile, Host, Relative
	Imm    uint64
	In     []*Node
	Region *Region

	replacement *Node // with the fields above, all that most visits read: one cache line

	After   []*Node // the nodes whose tokens it waits for
	Body    *Region
	Objects alias.Set
	Part    Part
	Name    string // the C variable, if known
	Pos     source.Pos
}

// Region is the body of the function or of a loop. A loop's body runs at least once.
type Region struct {
	Loop  *Node // nil for the function's body
	Depth int
	Hint  ssa.LoopHint
	// Nodes is in program order, each node after all that it waits for in the same iteration.
	// Mus come first. Between a rewrite and Simplify only the effects need be listed.
	Nodes []*Node
}

// Graph is one function.
type Graph struct {
	Name   string
	Pos    source.Pos
	Root   *Region
	Args   []*Node // all of them; Root lists those that are used
	Return *Node   // the last node of Root; the call ends when it has run and no effect is left

	nodes     int
	pipelined bool
	ordered   bool // nodes are being made in program order, so none that is known waits for a later one
	values    map[valueKey]*Node
	logic     logic
	at        source.Pos // of the pure nodes being made
}

func newGraph(name string, pos source.Pos) *Graph {
	return &Graph{Name: name, Pos: pos, Root: &Region{}, values: map[valueKey]*Node{}, logic: newLogic()}
}

// NumNodes is greater than every node ID of g.
func (g *Graph) NumNodes() int { return g.nodes }

// Parent returns the region around r, or nil.
func (r *Region) Parent() *Region {
	if r.Loop == nil {
		return nil
	}
	return r.Loop.Region
}

// Encloses reports whether inner is r or lies within it.
func (r *Region) Encloses(inner *Region) bool {
	for inner.Depth > r.Depth {
		inner = inner.Parent()
	}
	return inner == r
}

// Holder returns n if it is in r, the inner loop of r that holds n, or nil if n is outside r.
func (r *Region) Holder(n *Node) *Node {
	for n != nil && n.Region != r {
		n = n.Region.Loop
	}
	return n
}

// All yields the nodes of r and of its inner loops, each loop before its body.
func (r *Region) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { r.walk(yield) }
}

func (r *Region) walk(yield func(*Node) bool) bool {
	for _, n := range r.Nodes {
		if !yield(n) || n.Kind == Loop && !n.Body.walk(yield) {
			return false
		}
	}
	return true
}

// Regions returns r and the regions within it, outer before inner.
func (r *Region) Regions() []*Region {
	regions := []*Region{r}
	for n := range r.All() {
		if n.Kind == Loop {
			regions = append(regions, n.Body)
		}
	}
	return regions
}

// Effects returns the loads, stores and inner loops of r, in order.
func (r *Region) Effects() []*Node {
	var effects []*Node
	for _, n := range r.Nodes {
		if n.IsEffect() {
			effects = append(effects, n)
		}
	}
	return effects
}

// Accesses returns n if it is a load or a store, and those within it if it is a loop.
func (n *Node) Accesses() []*Node {
	if n.Kind != Loop {
		return []*Node{n}
	}
	var accesses []*Node
	for inner := range n.Body.All() {
		if inner.IsAccess() {
			accesses = append(accesses, inner)
		}
	}
	return accesses
}

// IsAccess reports whether n is a load or a store.
func (n *Node) IsAccess() bool { return n.Kind == Load || n.Kind == Store }

// IsHost reports whether n uses the port to the host. Such a Store may read and write any byte of its objects.
func (n *Node) IsHost() bool { return n.Has(ssa.Host) }

// IsRelative reports whether n's address counts from the start of its one object.
func (n *Node) IsRelative() bool { return n.Has(ssa.Relative) }

// IsEffect reports whether n is an access or a loop.
func (n *Node) IsEffect() bool { return n.IsAccess() || n.Kind == Loop }

// IsConst reports whether n is the constant value, cut to n's width.
func (n *Node) IsConst(value uint64) bool { return n.Kind == Const && n.Imm == value&op.Mask(n.Width) }

// Is reports whether n applies the operator.
func (n *Node) Is(o op.Op) bool { return n.Kind == Pure && n.Op == o }

// Has reports whether n has the flag.
func (n *Node) Has(flag ssa.Flags) bool { return n.Flags&flag != 0 }

// Pred returns the predicate of an effect.
func (n *Node) Pred() *Node { return n.In[0] }

// Address returns the address of an access.
func (n *Node) Address() *Node { return n.In[1] }

// Data returns what a Store writes.
func (n *Node) Data() *Node { return n.In[2] }

// Continue returns the value that asks a Loop for another iteration.
func (n *Node) Continue() *Node { return n.In[1] }

// Size returns the bytes that an access moves.
func (n *Node) Size() uint8 {
	if n.Kind == Store {
		return n.Data().Width / 8
	}
	return n.Width / 8
}

// Shape returns the widths of a Pure node.
func (n *Node) Shape() op.Shape { return op.Shape{Out: n.Width, In: n.In[len(n.In)-1].Width} }
