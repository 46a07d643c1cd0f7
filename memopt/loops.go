package memopt

import (
	"slices"

	"pegasus/pssa"
)

// aroundLoops moves accesses out of the loop r. Its body runs at least once, so an access with an
// invariant predicate is made whenever the loop is entered and that predicate holds.
func (o *optimizer) aroundLoops(r *pssa.Region) {
	if r.Loop == nil {
		return
	}
	body := o.newHistory()
	for _, n := range r.Effects() {
		body.add(n)
	}
	for i, n := range body.effects {
		o.g.At(n.Pos)
		switch {
		case !movable(n):
		case n.Kind == pssa.Store:
			o.sinkStore(body, n)
		case !o.hoistLoad(body, n):
			o.carryValue(body, i)
		}
	}
}

func invariant(x *pssa.Node, r *pssa.Region) bool { return x.Current().Region != r }

// alone reports whether, in all iterations, no other access of the kinds meets this one.
func (h *history) alone(access *pssa.Node, kinds ...pssa.Kind) bool {
	for _, effect := range h.effects {
		accesses, isLoop := h.inner[effect]
		if !isLoop {
			accesses = []*pssa.Node{effect}
		}
		if slices.ContainsFunc(accesses, func(n *pssa.Node) bool {
			return n != access && !off(n) && slices.Contains(kinds, n.Kind) && n.Objects.Overlaps(access.Objects) &&
				h.addresses.MayMeetWithin(n, access, access.Region.Parent())
		}) {
			return false
		}
	}
	return true
}

// preload returns a load like this one, just before its loop.
func (o *optimizer) preload(load, pred, address *pssa.Node) *pssa.Node {
	loop := load.Region.Loop
	early := o.twin(load, loop.Region, o.g.And(loop.Pred(), pred), address)
	pssa.InsertBefore(early, loop)
	return early
}

// hoistLoad moves a load of one address, which the loop does not write, before the loop.
func (o *optimizer) hoistLoad(body *history, load *pssa.Node) bool {
	r := load.Region
	if !o.may(HoistLoads) || !invariant(load.Address(), r) || !invariant(load.Pred(), r) || !body.alone(load, pssa.Store) {
		return false
	}
	o.retire(load, o.preload(load, load.Pred(), load.Address().Current()))
	o.fired(HoistLoads)
	return true
}

// carryValue replaces a load by a mu, if each iteration is sure to end knowing what the next will load.
// Only the first iteration's load is left, before the loop. With an invariant address, this keeps a cell in a register.
//
//	loop { v = load a(i); ...; store a(i+1), x }   =>   v0 = load a(0); loop { v = mu(v0, x); ...; store a(i+1), x }
func (o *optimizer) carryValue(body *history, place int) {
	load := body.effects[place]
	r, rewrite := load.Region, CarryValues
	if invariant(load.Address(), r) {
		rewrite = PromoteCells
	}
	if _, even := o.addresses.Stride(load, r); !even || !o.may(rewrite) {
		return
	}
	address, pred, next := o.g.First(load.Address(), r), o.g.First(load.Pred(), r), o.g.Next(load.Address(), r)
	if address == nil || pred == nil || next == nil {
		return
	}
	wanted := o.g.Bool(true)
	if invariant(load.Pred(), r) {
		wanted = pred
	}
	coming := o.twin(load, r, wanted, next)
	found, otherwise := body.sources(coming, pssa.Load, pssa.Store)
	known := otherwise.IsConst(0)
	across := !known && rewrite == CarryValues && invariant(load.Pred(), r) && len(body.effects) <= mostAcross
	if !known && !across || rewrite == PromoteCells && len(found) == 1 && found[0].value == load || body.overwrites(body.effects[:place], load) {
		return
	}
	var value *pssa.Node
	if known {
		value = o.choose(found, nil)
	} else if value = o.carryAcross(body, coming); value == nil {
		return
	}
	mu := o.g.NewMu(r, o.preload(load, pred, address), load.Name)
	mu.In[1] = value
	o.g.Replace(load, mu) // the load stays listed, as a source for others, until the clean-up finds it unused
	o.fired(rewrite)
}

// mostAcross bounds the effects of a loop in which carryAcross looks, since it compares a load with them all.
const mostAcross = 96

// carryAcross returns a mu for the next iteration's load, if the iteration before this one knew its value, as in
// a[i + 1] - a[i - 1]. Its first value is loaded only if the loop has a second iteration. It returns nil otherwise.
func (o *optimizer) carryAcross(body *history, coming *pssa.Node) *pssa.Node {
	r := coming.Region
	address, again, next := o.g.First(coming.Address(), r), o.g.First(r.Loop.Continue(), r), o.g.Next(coming.Address(), r)
	if address == nil || again == nil || next == nil {
		return nil
	}
	found, otherwise := body.sources(o.twin(coming, r, coming.Pred(), next), pssa.Load, pssa.Store)
	if !otherwise.IsConst(0) || body.overwrites(body.effects, coming) {
		return nil
	}
	mu := o.g.NewMu(r, o.preload(coming, o.g.And(coming.Pred(), again), address), coming.Name)
	mu.In[1] = o.choose(found, nil)
	return mu
}

// overwrites reports whether one of the effects may change what a load of the same iteration reads.
func (h *history) overwrites(effects []*pssa.Node, load *pssa.Node) bool {
	return slices.ContainsFunc(effects, func(n *pssa.Node) bool { return !off(n) && h.meets(n, pssa.Store, load, load.Pred()) })
}

// sinkStore moves a store to one address, which nothing else in the loop meets, after the loop.
//
//	loop { store p, a, x }   =>   loop { dirty = dirty or p; v = p ? x : v };  store dirty, a, v
func (o *optimizer) sinkStore(body *history, store *pssa.Node) {
	r, loop := store.Region, store.Region.Loop
	if !o.may(PromoteCells) || !invariant(store.Address(), r) || !body.alone(store, pssa.Load, pssa.Store) {
		return
	}
	written, value := store.Pred(), store.Data()
	if !invariant(written, r) {
		dirty, kept := o.g.NewMu(r, o.g.Bool(false), ""), o.g.NewMu(r, o.g.Const(value.Width, 0), value.Name)
		written, value = o.g.Or(dirty, written), o.g.Select(written, value, kept)
		dirty.In[1], kept.In[1] = written, value
	}
	outer := loop.Region
	pssa.InsertAfter(o.twin(store, outer, o.g.And(loop.Pred(), o.g.Leave(written, outer)), store.Address().Current(), o.g.Leave(value, outer)), loop)
	store.In[0] = o.g.Bool(false)
	o.fired(PromoteCells)
}
