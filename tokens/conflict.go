package tokens

import (
	"pegasus/internal/affine"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// maxPairs bounds the pairs of accesses that are compared for two effects.
const maxPairs = 256

// footprint is what an effect may do.
type footprint struct {
	touches, writes set
	accesses        []*pssa.Node
	volatile        bool
	endless         bool // a loop that may not end
}

// conflicts decides which effects must keep their order.
type conflicts struct {
	g          *pssa.Graph
	addresses  *affine.Analysis // needed only by within
	footprints []*footprint     // by node
	objects    int
}

func newConflicts(g *pssa.Graph, addresses *affine.Analysis) *conflicts {
	c := &conflicts{g: g, addresses: addresses, footprints: make([]*footprint, g.NumNodes())}
	for n := range g.Root.All() {
		if n.IsAccess() {
			c.objects = max(c.objects, n.Objects[len(n.Objects)-1].ID+1)
		}
	}
	return c
}

func (c *conflicts) footprint(n *pssa.Node) *footprint {
	if f := c.footprints[n.ID]; f != nil {
		return f
	}
	f := &footprint{touches: newSet(c.objects), writes: newSet(c.objects), volatile: n.Has(ssa.Volatile)}
	c.footprints[n.ID] = f
	if n.Kind == pssa.Loop {
		f.endless = !n.Body.Hint.MustEnd
		for _, effect := range n.Body.Effects() {
			inner := c.footprint(effect)
			f.touches.union(inner.touches)
			f.writes.union(inner.writes)
			f.accesses = append(f.accesses, inner.accesses...)
			f.volatile, f.endless = f.volatile || inner.volatile, f.endless || inner.endless
		}
		return f
	}
	f.accesses = []*pssa.Node{n}
	for _, object := range n.Objects {
		if !object.Constant {
			f.touches.add(object.ID)
		}
	}
	if n.Kind == pssa.Store {
		f.writes = f.touches
	}
	return f
}

// observed reports whether the order of two effects can be seen from outside.
func (f *footprint) observed(other *footprint) bool {
	return f.volatile && (other.volatile || other.endless) || other.volatile && f.endless
}

func (f *footprint) shares(other *footprint) bool {
	return f.writes.meets(other.touches) || other.writes.meets(f.touches)
}

// within reports whether two effects of one region may conflict in one of its iterations.
func (c *conflicts) within(a, b *pssa.Node) bool {
	x, y := c.footprint(a), c.footprint(b)
	if !x.observed(y) && !c.anyPair(x, y, c.addresses.MayMeet) {
		return false
	}
	return !c.g.Excludes(a.Pred(), b.Pred())
}

// anyPair reports whether test holds for two accesses to one object, at least one of them a store.
func (c *conflicts) anyPair(x, y *footprint, test func(a, b *pssa.Node) bool) bool {
	if !x.shares(y) {
		return false
	}
	if len(x.accesses)*len(y.accesses) > maxPairs {
		return true
	}
	for _, a := range x.accesses {
		for _, b := range y.accesses {
			if c.footprint(a).shares(c.footprint(b)) && test(a, b) {
				return true
			}
		}
	}
	return false
}
