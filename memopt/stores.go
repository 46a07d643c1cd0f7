package memopt

import (
	"slices"

	"pegasus/internal/alias"
	"pegasus/pssa"
)

func readObjects(g *pssa.Graph) map[int]bool {
	read := map[int]bool{}
	for n := range g.Root.All() {
		if n.Kind == pssa.Load {
			for _, object := range n.Objects {
				read[object.ID] = true
			}
		}
	}
	return read
}

// dropUnread turns off a store to locals that nothing reads.
func (o *optimizer) dropUnread(store *pssa.Node) {
	if o.may(KillStores) && !slices.ContainsFunc(store.Objects, func(object *alias.Object) bool {
		return object.Kind != alias.Local || object.Escapes || o.read[object.ID]
	}) {
		store.In[0] = o.g.Bool(false)
		o.fired(KillStores)
	}
}

// mergeStores makes one store of two, in the second's place, if nothing between them meets the first.
//
//	store p, a, x;  store q, a, y   =>   store (p or q), a, q ? y : x
func (o *optimizer) mergeStores(past *history, store *pssa.Node) {
	var between []*pssa.Node
	for n := range past.back(store) {
		if off(store) || !o.same(store, n) {
			between = append(between, n)
			continue
		}
		rewrite := KillStores
		if o.g.Excludes(n.Pred(), store.Pred()) {
			rewrite = MergeStores
		}
		if !o.may(rewrite) || slices.ContainsFunc(between, func(other *pssa.Node) bool {
			return past.meets(other, pssa.Load, n, n.Pred()) || past.meets(other, pssa.Store, n, n.Pred())
		}) {
			return
		}
		if !o.g.Implies(n.Pred(), store.Pred()) {
			store.In[0], store.In[2] = o.g.Or(n.Pred(), store.Pred()), o.g.Select(store.Pred(), store.Data(), n.Data())
		}
		n.In[0] = o.g.Bool(false)
		o.fired(rewrite)
		return
	}
}

// killStores lets an earlier store run only when this one will not overwrite it unread. Other stores may lie between.
//
//	store p, a, x;  store q, a, y   =>   store (p and not q), a, x;  store q, a, y
func (o *optimizer) killStores(past *history, waits *pssa.Waits, store *pssa.Node) {
	if !o.may(KillStores) {
		return
	}
	for n := range past.back(store) {
		if past.meets(n, pssa.Load, store, store.Pred()) {
			return
		}
		if n.Kind != pssa.Store || !movable(n) {
			continue
		}
		if _, covered := o.within(n, store); !covered || o.g.Excludes(n.Pred(), store.Pred()) {
			continue
		}
		pred := o.without(n.Pred(), store.Pred())
		if o.g.Excludes(pred, store.Pred()) && (pred.IsConst(0) || !waits.MayWait(n, store.Pred().Current())) {
			n.In[0] = pred
			waits.Stretch(n, store)
			o.fired(KillStores)
		}
	}
}
