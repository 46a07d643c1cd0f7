package pssa

import "slices"

// Waits answers which nodes of one region wait for which within an iteration, by value or by token.
// An inner loop counts as one node.
type Waits struct {
	region *Region
	place  map[*Node]int
	floor  []int             // by place: no node before this waits for the one there
	uses   map[*Node][]*Node // of inner loops
	seen   map[*Node]int     // the last search that visited a node
	search int
}

// NewWaits returns the waits of r. A caller that makes a node wait for a later one must say so with Stretch.
func NewWaits(r *Region) *Waits {
	w := &Waits{region: r, place: make(map[*Node]int, len(r.Nodes)), floor: make([]int, len(r.Nodes)),
		uses: map[*Node][]*Node{}, seen: map[*Node]int{}}
	for i, n := range r.Nodes {
		w.place[n], w.floor[i] = i, i
	}
	return w
}

// Stretch notes that early may now wait for any node up to late.
func (w *Waits) Stretch(early, late *Node) {
	floor := w.floor[w.place[early]]
	for i := w.place[early]; i < len(w.floor) && (i <= w.place[late] || w.floor[i] <= w.place[late]); i++ {
		w.floor[i] = min(w.floor[i], floor)
	}
}

// Operands returns the nodes of the region whose values n needs in the same iteration.
func (w *Waits) Operands(n *Node) []*Node {
	switch n.Kind {
	case Mu:
		return nil
	case Eta:
		return []*Node{n.In[0].Region.Loop}
	case Loop:
		if _, ok := w.uses[n]; !ok {
			uses := w.local(n.In)
			for inner := range n.Body.All() {
				uses = append(uses, w.local(inner.In)...)
			}
			w.uses[n] = slices.Clip(uses)
		}
		return w.uses[n]
	default:
		return w.local(n.In)
	}
}

func (w *Waits) local(values []*Node) []*Node {
	var local []*Node
	for _, x := range values {
		if x = x.Current(); x.Region == w.region {
			local = append(local, x)
		}
	}
	return local
}

// Tokens returns those that n takes in the same iteration.
func (n *Node) Tokens() []*Node {
	if !n.IsEffect() {
		return nil
	}
	return n.After
}

// mostVisits bounds one search.
const mostVisits = 4000

// MayWait reports whether any of the nodes is the effect, or may wait for it.
func (w *Waits) MayWait(effect *Node, nodes ...*Node) bool {
	w.search++
	floor := w.floor[w.place[effect]]
	pending := slices.DeleteFunc(slices.Clone(nodes), func(n *Node) bool { return n.Region != w.region })
	for visits := 0; len(pending) > 0; visits++ {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if n == effect || visits > mostVisits {
			return true
		}
		if place, listed := w.place[n]; w.seen[n] != w.search && (!listed || place >= floor) {
			w.seen[n] = w.search
			pending = append(append(pending, w.Operands(n)...), n.Tokens()...)
		}
	}
	return false
}

// Consumes reports whether a short search shows that n is an access whose operands need the load's value.
func (n *Node) Consumes(load *Node) bool {
	return n.ConsumesBy(load, func(*Node, int) bool { return true })
}

// ConsumesBy is Consumes, by way of only those operands that strict accepts.
func (n *Node) ConsumesBy(load *Node, strict func(user *Node, operand int) bool) bool {
	pending := []*Node{n}
	for i := 0; n.IsAccess() && i < len(pending) && i < 128; i++ {
		x := pending[i]
		for operand, in := range x.In {
			switch {
			case !strict(x, operand):
			case in == load:
				return true
			case in.Region == n.Region && (in.Kind == Pure || in.Kind == Load) && !slices.Contains(pending, in):
				pending = append(pending, in)
			}
		}
	}
	return false
}
