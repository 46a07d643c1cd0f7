package memopt

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// foldLoad replaces a load from a constant address of immutable data by what is there.
func (o *optimizer) foldLoad(load *pssa.Node) bool {
	address := load.Address().Current()
	if !o.may(FoldLoads) || address.Kind != pssa.Const {
		return false
	}
	for _, object := range load.Objects {
		s := object.Storage
		if !object.Constant || address.Imm < s.Address || address.Imm+uint64(load.Size()) > s.Address+s.Size {
			continue
		}
		var value uint64
		for i, b := range s.Init[min(address.Imm-s.Address, uint64(len(s.Init))):] {
			if i == int(load.Size()) {
				break
			}
			value |= uint64(b) << (8 * i)
		}
		o.retire(load, o.g.Const(load.Width, value))
		o.fired(FoldLoads)
		return true
	}
	return false
}

// source is an earlier access that has a load's value, if its predicate holds.
type source struct{ access, when, value *pssa.Node }

// sources returns the earlier accesses of the kinds that have the load's value, the last first, and
// when none of them runs though the load does. The search ends at a store that may have changed it.
func (h *history) sources(load *pssa.Node, kinds ...pssa.Kind) (found []source, otherwise *pssa.Node) {
	otherwise = load.Pred().Current()
	room, ifKept := mostPartial-len(h.spared[load]), otherwise
	for n := range h.back(load) {
		offset, holds := int64(0), false
		if slices.Contains(kinds, n.Kind) {
			offset, holds = h.within(load, n)
		}
		if len(found) == mostSources || !holds && h.meets(n, pssa.Store, load, otherwise) {
			break
		}
		if !holds || h.g.Excludes(n.Pred(), otherwise) {
			continue
		}
		whole := n
		if n.Kind == pssa.Store {
			whole = n.Data()
		}
		part := h.g.Resize(h.g.WithConst(op.LShr, whole, uint64(8*offset)), load.Width)
		found, otherwise = append(found, source{n, n.Pred(), part}), h.without(otherwise, n.Pred())
		if otherwise.IsConst(0) {
			return found, otherwise
		}
		if len(found) <= room {
			ifKept = otherwise
		}
	}
	return found[:max(0, min(room, len(found)))], ifKept
}

// Each source costs a multiplexer. More of them are worth it to remove a load than to make it run less often.
const mostSources, mostPartial = 16, 4

// choose returns the value of the first source that runs, or else the rest's. With no rest, one of them runs.
func (o *optimizer) choose(found []source, rest *pssa.Node) *pssa.Node {
	for _, s := range slices.Backward(found) {
		if rest == nil {
			rest = s.value
		} else {
			rest = o.g.Select(s.when, s.value, rest)
		}
	}
	return rest
}

// narrow leaves a load to run only when no source does, and returns what stands in its place in the program.
func (o *optimizer) narrow(load *pssa.Node, found []source, otherwise *pssa.Node) *pssa.Node {
	if otherwise.IsConst(0) {
		o.retire(load, o.choose(found, nil))
		return load
	}
	rest := o.twin(load, load.Region, otherwise, load.Address())
	rest.After, load.After = load.After, []*pssa.Node{rest}
	o.retire(load, o.choose(found, rest))
	o.spared[rest] = slices.Concat(o.spared[load], found)
	return rest
}

// forward gives a load what earlier stores wrote.
//
//	store p, a, x;  v = load q, a   =>   store p, a, x;  v = p ? x : load (q and not p), a
func (o *optimizer) forward(past *history, load *pssa.Node) *pssa.Node {
	if !o.may(ForwardStores) {
		return load
	}
	found, otherwise := past.sources(load, pssa.Store)
	if !o.gains(load, found, otherwise) {
		return load
	}
	o.fired(ForwardStores)
	return o.narrow(load, found, otherwise)
}

// gains reports whether narrowing makes progress, which a predicate too large to reason about may hide.
func (o *optimizer) gains(load *pssa.Node, found []source, otherwise *pssa.Node) bool {
	fresh := func(s source) bool {
		return !slices.ContainsFunc(o.spared[load], func(old source) bool { return old.access == s.access && old.when.Current() == s.when.Current() })
	}
	return len(found) > 0 && o.g.Excludes(found[0].when, otherwise) && otherwise != load.Pred() &&
		(otherwise.IsConst(0) || slices.ContainsFunc(found, fresh))
}

// mergeLoads makes one load of two, unless the second's predicate or tokens wait for the first.
// Then the second runs only when the first did not.
//
//	u = load p, a;  v = load q, a   =>   u = v = load (p or q), a
func (o *optimizer) mergeLoads(past *history, waits *pssa.Waits, load *pssa.Node) *pssa.Node {
	if !o.may(MergeLoads) {
		return load
	}
	found, otherwise := past.sources(load, pssa.Load)
	if !otherwise.IsConst(0) {
		if first := past.earlierLoad(load); first != nil && !waits.MayWait(first, append(slices.Clip(load.After), load.Pred().Current())...) {
			first.In[0] = o.g.Or(first.Pred(), load.Pred())
			first.After, load.After = union(first.After, load.After), []*pssa.Node{first}
			delete(o.spared, first)
			waits.Stretch(first, load)
			o.retire(load, first)
			o.fired(MergeLoads)
			return load
		}
	}
	if !o.gains(load, found, otherwise) {
		return load
	}
	o.fired(MergeLoads)
	return o.narrow(load, found, otherwise)
}

// earlierLoad returns the last load of the same bytes, if no store since may have changed them.
func (h *history) earlierLoad(load *pssa.Node) *pssa.Node {
	for n := range h.back(load) {
		if h.same(load, n) {
			return n
		}
		if h.meets(n, pssa.Store, load, load.Pred()) {
			break
		}
	}
	return nil
}

func union(tokens, more []*pssa.Node) []*pssa.Node {
	for _, token := range more {
		if !slices.Contains(tokens, token) {
			tokens = append(slices.Clip(tokens), token)
		}
	}
	return tokens
}
