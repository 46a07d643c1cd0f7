package host

import (
	"math/bits"
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// promise is a running loop whose pragma says that no iteration touches a byte that another writes.
type promise struct {
	pos       source.Pos
	iteration uint64
	// An iteration has to itself the locals from stack up, and those in private.
	stack   uint64
	private []extent
	uses    map[*line][]use
}

// use is the bytes of a line that one access has touched: in the iteration given, and before it.
type use struct {
	by                       *access
	iteration, last, earlier uint64
}

// promisedLoops returns the loops of f, or nil if none makes a promise.
func promisedLoops(f *ssa.Func) *cfg.Loops {
	if !slices.ContainsFunc(f.Blocks, func(b *ssa.Block) bool { return b.Loop != nil && b.Loop.Independent }) {
		return nil
	}
	return cfg.NewLoops(f, cfg.NewDominators(f))
}

// followPromises adds the steps of an edge that leaves, repeats or enters a promised loop. Other edges get none.
func (c *compiler) followPromises(b *block, from, to *ssa.Block) {
	if c.promised == nil {
		return
	}
	t := &c.m.trace
	for l := c.promised.Of(from); l != nil && !l.Contains(to); l = l.Parent {
		if l.Hint().Independent {
			b.add(func() { t.setPromises(t.promises[:len(t.promises)-1]) })
		}
	}
	switch l := c.promised.Of(to); {
	case l == nil || l.Header != to || !l.Hint().Independent:
	case l.Contains(from):
		b.add(func() { t.promises[len(t.promises)-1].iteration++ })
	default:
		b.add(c.enterPromise(l.Hint().Pos))
	}
}

func (c *compiler) enterPromise(pos source.Pos) step {
	var private []*ssa.Value
	for _, v := range c.f.Blocks[0].Values {
		if at := c.plan.of(v); v.Has(ssa.Private) && at.needed && !at.variable {
			private = append(private, v)
		}
	}
	m, addresses := c.m, c.registers(private)
	return func() {
		p := promise{pos: pos, stack: m.space.Top(), uses: map[*line][]use{}}
		for i, v := range private {
			p.private = append(p.private, extent{addresses[i].bits, v.Imm})
		}
		m.trace.setPromises(append(m.trace.promises, p))
	}
}

func (t *trace) setPromises(promises []promise) {
	t.promises, t.checking = promises, t.restricted || len(promises) > 0
}

// check holds an access to the bytes of mask to all that the program has promised.
func (t *trace) check(a *access, l *line, mask uint64) {
	if t.restricted {
		t.claim(a, l, mask)
	}
	for i := range t.promises {
		t.promises[i].check(a, l, mask)
	}
}

func (p *promise) check(a *access, l *line, mask uint64) {
	base := a.object.Base
	if a.from.Has(ssa.Volatile) || base >= p.stack || slices.ContainsFunc(p.private, func(e extent) bool { return base-e.address < e.size }) {
		return
	}
	uses, noted := p.uses[l], false
	for i := range uses {
		u := &uses[i]
		if u.iteration != p.iteration {
			u.iteration, u.last, u.earlier = p.iteration, 0, u.earlier|u.last
		}
		if clash := u.earlier & mask; clash != 0 && (a.write || u.by.write) {
			fail(a.from.Pos, "the iterations of the loop at %v are not independent, as its pragma promises: "+
				"iteration %d %s offset %d of %v here, and an earlier one %s it at %v; remove the pragma",
				p.pos, p.iteration+1, a.verb(), uint64(l.before.Address)+uint64(bits.TrailingZeros64(clash))-base, a.object, u.by.verb(), u.by.from.Pos)
		}
		if u.by == a {
			u.last, noted = u.last|mask, true
		}
	}
	if !noted {
		p.uses[l] = append(uses, use{by: a, iteration: p.iteration, last: mask})
	}
}

func (a *access) verb() string {
	if a.write {
		return "writes"
	}
	return "reads"
}
