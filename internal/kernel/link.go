package kernel

import (
	"math/bits"
	"slices"

	"pegasus/internal/cfg"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// linker turns calls into jumps to one copy of each callee. Arguments and results travel in variables.
// Shared circuits and recursion both use it. Meanwhile hints are on latches, and the graph may be irreducible.
type linker struct {
	*editor
	routines map[*ssa.Func]*routine
	results  map[resultKey]uint64
	returns  *ssa.Block // where every routine ends
	sites    []*site
}

// routine is the one copy of a function.
type routine struct {
	*ssa.Func
	entry     *ssa.Block
	variables []uint64     // by parameter
	params    []*ssa.Value // read from the variables
}

type resultKey struct {
	index int
	width uint8
}

// site is a call, cut out of its block. Until it is connected, out jumps to in. Both start empty.
type site struct {
	callee  *routine
	args    []*ssa.Value
	out, in *ssa.Block
	pos     source.Pos
	kept    []kept
}

func newLinker(e *editor) *linker {
	return &linker{editor: e, routines: map[*ssa.Func]*routine{}, results: map[resultKey]uint64{}, returns: e.f.NewBlock()}
}

func (e *editor) cursorAt(b *ssa.Block, pos source.Pos) *cursor {
	return &cursor{editor: e, block: b, pos: pos}
}

// add copies body, which stands for f, and returns its blocks. Nothing leads there yet.
func (l *linker) add(f, body *ssa.Func) []*ssa.Block {
	r := &routine{Func: body, entry: l.f.NewBlock()}
	c := l.cursorAt(r.entry, body.Pos)
	for _, p := range body.Params {
		x := l.newVariable(p.Type, p.Name, body.Pos)
		r.variables, r.params = append(r.variables, x), append(r.params, c.get(x))
	}
	blocks := l.copyBody(body, r.params)
	c.jump(blocks[0])
	l.routines[f] = r
	return blocks
}

func (l *linker) result(index int, t ssa.Type) uint64 {
	key := resultKey{index, t.Width}
	if _, ok := l.results[key]; !ok {
		l.results[key] = l.newVariable(t, "result", source.Pos{})
	}
	return l.results[key]
}

// pass sets the parameters of r for a call, and returns their values.
func (r *routine) pass(c *cursor, call *ssa.Value) []*ssa.Value {
	args := c.arguments(call, r.Func)
	for i, arg := range args {
		c.set(r.variables[i], arg)
	}
	return args
}

// fetch returns the results of r, just after it has returned.
func (l *linker) fetch(c *cursor, r *routine) (values []*ssa.Value) {
	for i, t := range r.Results {
		values = append(values, c.get(l.result(i, t)))
	}
	return values
}

// leadReturns makes the returns among blocks jump to l.returns.
func (l *linker) leadReturns(blocks []*ssa.Block) {
	for _, b := range returning(blocks) {
		c := l.cursorAt(b, b.Pos)
		for i, v := range b.Controls {
			c.set(l.result(i, v.Type), v)
		}
		c.jump(l.returns)
	}
}

// cutCalls makes a site of each call of a routine.
func (l *linker) cutCalls() {
	results := l.callResults()
	l.rewrite(func(c *cursor, v *ssa.Value) bool {
		r := l.routines[definedCallee(v)]
		if r == nil {
			return false
		}
		s := &site{callee: r, args: r.pass(c, v), out: l.f.NewBlock(), in: l.f.NewBlock(), pos: v.Pos}
		for _, next := range []*ssa.Block{s.out, s.in, l.f.NewBlock()} {
			c.jump(next)
			c.block = next
		}
		values := l.fetch(c, r)
		for _, result := range results[v] {
			l.replace(result, c.passed(values, int(result.Imm), result.Width))
		}
		l.sites = append(l.sites, s)
		return true
	})
}

// siteType is the type of the number of a site.
func (l *linker) siteType() ssa.Type {
	return ssa.Type{Width: uint8(max(1, bits.Len(uint(len(l.sites)-1))))}
}

// resume goes on after the site with the given number.
func (l *linker) resume(c *cursor, number *ssa.Value) {
	c.choose(number, mapped(l.sites, func(s *site) *ssa.Block { return s.in }))
}

// share makes all calls of f enter one copy of body, with the number of their site, and leave by a switch on it.
//
//	a; f(); b; f(); c   =>   a; loop { f's body; if site == 1 break; b; site = 1 }; c
//
// The cycles that this makes hold only the code between the sites, and none arises for sites that exclude each other.
func (e *editor) share(f, body *ssa.Func) {
	l := newLinker(e)
	l.leadReturns(l.add(f, body))
	l.cutCalls()
	dom := cfg.NewDominators(e.f)
	common := l.sites[0].out
	for _, s := range l.sites {
		for !dom.Dominates(common, s.out) {
			common = dom.Parent(common)
		}
	}
	slots := l.keepLiveValues(func(_ *ssa.Value, home *ssa.Block) bool { return dom.Dominates(home, common) })
	registers := mapped(slots, func(s slot) uint64 { return e.newVariable(s.Type, s.name, body.Pos) })
	number := e.newVariable(l.siteType(), "site", body.Pos)
	for i, s := range l.sites {
		out, in := e.cursorAt(s.out, s.pos), e.cursorAt(s.in, s.pos)
		for j, x := range registers { // or else the old contents would seem to be live
			out.set(x, e.constant(slots[j].Width, 0))
		}
		for _, k := range s.kept {
			out.set(registers[k.slot], out.get(k.variable))
			in.set(k.variable, in.get(registers[k.slot]))
		}
		out.set(number, e.constant(l.siteType().Width, uint64(i)))
		out.jump(s.callee.entry)
	}
	back := e.cursorAt(l.returns, body.Pos)
	l.resume(back, back.get(number))
	e.buildSSA()
}

// restoreLoops ends the work of linkers.
func (e *editor) restoreLoops() {
	e.prune()
	e.makeReducible()
	e.hintsToHeaders()
	e.simplify()
}

// limitIndependence keeps a pragma's promise off the memory that C gives each iteration anew and the circuit
// does not. An inlined callee's locals become private. A loop that uses a stack or a shared function loses the promise.
func (e *editor) limitIndependence() {
	reuses := func(v *ssa.Value) bool { return usesStack(v) || definedCallee(v) != nil }
	for _, l := range slices.Backward(e.loops().All) {
		hint := *l.Header.Loop
		if !hint.Independent {
			continue
		}
		for _, b := range l.Blocks {
			for _, v := range b.Values {
				if v.Kind == ssa.Alloca {
					v.Flags |= ssa.Private
				}
			}
		}
		hint.Independent = !holds(l.Blocks, reuses)
		l.Header.Loop = &hint
	}
}
