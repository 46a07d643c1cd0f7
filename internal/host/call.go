package host

import (
	"pegasus/internal/op"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// Limits on recursion, about what a native stack of 8 MiB allows.
const (
	maxDepth = 250_000
	maxSaved = 8 << 20 // registers
)

// function is a function of the program, or of the library.
type function struct {
	*ssa.Func
	plain, traced *code
	builtin       builtin // if no input defines it
}

func newFunction(f *ssa.Func) *function {
	if f.Blocks == nil {
		return &function{Func: f, builtin: findBuiltin(f)}
	}
	return &function{Func: f}
}

// code is a compiled function. It owns its registers, so a step reaches them with no frame pointer;
// the price is that a recursive call saves and restores those that outlive a call.
type code struct {
	entry     *block
	params    []*register
	variables []register // the first of kept
	kept      []register
	active    bool
	variadic  uint64 // the address of the current activation's unnamed arguments
}

type callSite struct {
	pos    source.Pos
	caller *code
}

// call runs f on the arguments in m.passing, and leaves its results there.
func (m *machine) call(site *callSite, f *function) {
	switch {
	case f.builtin != nil:
		m.site = site
		if m.trace.active && findIntrinsic(f.Name) == nil {
			m.callLibrary(f)
		} else {
			f.builtin(m)
		}
	case m.trace.active:
		if f.traced == nil {
			f.traced = m.compile(f.Func, true)
		}
		m.enter(site, f.Func, f.traced)
	case f == m.top:
		m.recordCall(site)
	default:
		if f.plain == nil {
			f.plain = m.compile(f.Func, false)
		}
		m.enter(site, f.Func, f.plain)
	}
}

func (m *machine) enter(site *callSite, f *ssa.Func, c *code) {
	m.depth++
	if m.depth > maxDepth || len(m.saved) > maxSaved {
		fail(site.pos, "stack overflow: the call of '%s' is %d calls deep", f.Name, m.depth)
	}
	top, reentered, variadic := m.space.Top(), c.active, c.variadic
	if reentered {
		m.saved = append(m.saved, c.kept...)
	}
	c.active = true
	clear(c.variables)
	m.receive(f, c)
	if f.Variadic {
		c.variadic = m.pushVariadic(site, len(f.Params))
	}
	entry := m.libraryEntry
	if f.Pos == source.Library && site.pos != source.Library {
		m.libraryEntry = site
	}
	m.execute(c.entry)
	m.libraryEntry = entry
	if reentered {
		rest := len(m.saved) - len(c.kept)
		copy(c.kept, m.saved[rest:])
		m.saved = m.saved[:rest]
	}
	c.active, c.variadic = reentered, variadic
	m.space.PopTo(top)
	m.depth--
}

func (m *machine) receive(f *ssa.Func, c *code) {
	for i, r := range c.params {
		m.take(r, i, op.Mask(f.Params[i].Width))
	}
}

// take sets r to a passed value. Old C lets caller and callee disagree on their number and width.
func (m *machine) take(r *register, index int, mask uint64) {
	if index < len(m.passing) {
		r.set(&m.passing[index])
		r.bits &= mask
	} else {
		*r = register{}
	}
}

func (m *machine) pass(values []*register) {
	if len(values) > cap(m.passing) {
		m.passing = make([]register, len(values))
	}
	m.passing = m.passing[:len(values)]
	for i, r := range values {
		m.passing[i].set(r)
	}
}

// execute is the interpreter's loop.
func (m *machine) execute(b *block) {
	for b != nil {
		if m.budget.fuel -= b.cost; m.budget.fuel < 0 {
			m.refuel(b)
		}
		for _, step := range b.steps {
			step()
		}
		b = b.exit()
	}
}

// result is a place for one result of a call.
type result struct {
	to    *register
	index int
	mask  uint64
}

func (c *compiler) callStep(v *ssa.Value) step {
	m, site := c.m, &callSite{pos: v.Pos, caller: c.code}
	target, args := c.register(v.Args[0]), c.registers(v.Args[1:])
	var results []result
	for _, r := range c.plan.results[v] {
		results = append(results, result{c.register(r), int(r.Imm), op.Mask(r.Width)})
	}
	var callee *function // the last one
	return func() {
		if callee == nil || callee.Address != target.bits {
			callee = m.functionAt(site, target.bits)
			if c.traced && v.Callee() == nil && !callee.Fits(v, c.plan.results[v]) {
				fail(v.Pos, "this calls '%s' through a pointer of another function type, and a circuit chooses only among "+
					"functions of the pointer's type; make the two types agree", callee.Name)
			}
		}
		m.pass(args)
		m.call(site, callee)
		for _, r := range results {
			m.take(r.to, r.index, r.mask)
		}
	}
}

func (m *machine) functionAt(site *callSite, address uint64) *function {
	f := m.functions[address]
	switch {
	case address == 0:
		fail(site.pos, "call through a null pointer")
	case f == nil:
		fail(site.pos, "call of address %#x, which is not a function", address)
	}
	return f
}
