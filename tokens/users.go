package tokens

import "pegasus/pssa"

// users indexes the effects of a region by what they use, so that those that share nothing are never compared.
type users struct {
	*conflicts
	touchers, writers map[int]set // by object
	volatile, endless set
}

func newUsers(c *conflicts) *users {
	return &users{conflicts: c, touchers: map[int]set{}, writers: map[int]set{}}
}

// add notes the effect at a place. A barrier counts as a writer of all that it touches.
func (u *users) add(place int, effect *pssa.Node, barrier bool) {
	f := u.footprint(effect)
	for object := range f.touches.members() {
		u.touchers[object] = u.touchers[object].grown(place)
		if barrier || f.writes.has(object) {
			u.writers[object] = u.writers[object].grown(place)
		}
	}
	if f.volatile {
		u.volatile = u.volatile.grown(place)
	}
	if f.endless {
		u.endless = u.endless.grown(place)
	}
}

// strangers returns the places, of which there are count, whose effects cannot conflict with this one.
func (u *users) strangers(effect *pssa.Node, count int) set {
	f, related := u.footprint(effect), newSet(count)
	for object := range f.touches.members() {
		if f.writes.has(object) {
			related.union(u.touchers[object])
		} else {
			related.union(u.writers[object])
		}
	}
	if f.volatile || f.endless {
		related.union(u.volatile)
	}
	if f.volatile {
		related.union(u.endless)
	}
	for i := range related {
		related[i] = ^related[i]
	}
	return related
}
