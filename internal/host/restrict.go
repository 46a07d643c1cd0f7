package host

import (
	"fmt"
	"math/bits"

	"pegasus/internal/ssa"
)

// claim is the bytes of a line that were used through pointers of one origin.
type claim struct {
	origin origin
	mask   uint64
}

func (m *machine) isRestrict(param *ssa.Value) bool {
	return param.Has(ssa.Restrict) || m.options.DistinctArgs && param.Class == ssa.Pointer
}

// claim checks C's rule: a byte that the call writes, and uses through a restrict parameter,
// it uses in no other way. For a write, l.written must already cover mask.
func (t *trace) claim(a *access, l *line, mask uint64) {
	from, claimed := a.root.origin, false
	for i := range l.claims {
		c := &l.claims[i]
		if c.origin == from {
			c.mask |= mask
			claimed = true
		} else if clash := c.mask & mask & l.written; clash != 0 {
			t.brokenPromise(a, uint64(l.before.Address)+uint64(bits.TrailingZeros64(clash)), c.origin)
		}
	}
	if !claimed {
		l.claims = append(l.claims, claim{from, mask})
	}
}

func (t *trace) brokenPromise(a *access, address uint64, earlier origin) {
	advice := "pass arrays that do not overlap, or remove restrict"
	for _, o := range []origin{earlier, a.root.origin} {
		if o != 0 && !t.top.Params[o-1].Has(ssa.Restrict) {
			advice = "--distinct-args makes every pointer argument restrict"
		}
	}
	fail(a.from.Pos, "restrict is broken: '%s' writes offset %d of %v, and reaches it both through %s and through %s; %s",
		t.top.Name, address-a.object.Base, a.object, t.describe(earlier), t.describe(a.root.origin), advice)
}

func (t *trace) describe(o origin) string {
	switch {
	case o == 0:
		return "another name"
	case t.top.Params[o-1].Name == "":
		return fmt.Sprintf("parameter %d", o)
	}
	return "'" + t.top.Params[o-1].Name + "'"
}
