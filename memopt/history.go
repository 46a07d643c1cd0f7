package memopt

import (
	"iter"
	"slices"

	"pegasus/internal/affine"
	"pegasus/pssa"
)

// history is the effects of a region so far, in program order.
type history struct {
	*optimizer
	effects []*pssa.Node
	first   map[affine.Place]int // the first access to each eight-byte stretch
	inner   map[*pssa.Node][]*pssa.Node
}

// mostLookedAt bounds how far back an access looks for a partner.
const mostLookedAt = 1024

func (o *optimizer) newHistory() *history {
	return &history{optimizer: o, first: map[affine.Place]int{}, inner: map[*pssa.Node][]*pssa.Node{}}
}

// stretch returns the eight bytes, counted from its base, in which an access starts, less some.
func (h *history) stretch(access *pssa.Node, less uint32) affine.Place {
	p := h.addresses.Place(access)
	p.Offset = (p.Offset - less) &^ 7
	return p
}

func (h *history) add(n *pssa.Node) {
	if !n.IsAccess() {
		h.inner[n] = n.Accesses()
	} else if _, ok := h.first[h.stretch(n, 0)]; !ok {
		h.first[h.stretch(n, 0)] = len(h.effects)
	}
	h.effects = append(h.effects, n)
}

// relist makes the history r's effects, if the clean-up is going to run. The values stay listed, since they
// show the region around r what the loop waits for.
func (h *history) relist(r *pssa.Region) {
	if h.changed {
		r.Nodes = append(slices.DeleteFunc(r.Nodes, (*pssa.Node).IsEffect), h.effects...)
	}
}

// back yields the effects that still run, the last first, as far back as one may overlap the access.
func (h *history) back(access *pssa.Node) iter.Seq[*pssa.Node] {
	oldest := len(h.effects)
	for _, less := range []uint32{0, 8, ^uint32(7)} {
		if i, ok := h.first[h.stretch(access, less)]; ok {
			oldest = min(oldest, i)
		}
	}
	return func(yield func(*pssa.Node) bool) {
		for _, n := range slices.Backward(h.effects[max(oldest, len(h.effects)-mostLookedAt):]) {
			if !off(n) && !yield(n) {
				return
			}
		}
	}
}

// within returns how many bytes into outer the access inner starts, if all of it lies there.
func (o *optimizer) within(inner, outer *pssa.Node) (int64, bool) {
	if !movable(outer) || !slices.Equal(inner.Objects, outer.Objects) || inner.Part != outer.Part {
		return 0, false
	}
	p, q := o.addresses.Place(outer), o.addresses.Place(inner)
	offset := p.To(q)
	return offset, p.Base == q.Base && offset >= 0 && offset+int64(inner.Size()) <= int64(outer.Size())
}

// same reports whether two accesses are of one kind and have the same bytes.
func (o *optimizer) same(access, other *pssa.Node) bool {
	if access.Kind != other.Kind || access.Size() != other.Size() {
		return false
	}
	_, ok := o.within(access, other)
	return ok
}

// meets reports whether an effect may make an access of the kind to the bytes of another, in an iteration where when holds.
func (h *history) meets(effect *pssa.Node, kind pssa.Kind, access, when *pssa.Node) bool {
	accesses, isLoop := h.inner[effect]
	if !isLoop {
		accesses = []*pssa.Node{effect}
	}
	return slices.ContainsFunc(accesses, func(n *pssa.Node) bool {
		return (n.Kind == kind || n.IsHost()) && n.Objects.Overlaps(access.Objects) && h.addresses.MayMeet(n, access)
	}) && !h.g.Excludes(effect.Pred(), when)
}
