package kernel

import (
	"cmp"
	"slices"

	"pegasus/internal/ssa"
)

// removeRecursion returns entry as a function that does not call its ring, and whether that needs frames.
//
//	call:    frames[depth++] = the site's number and what is live across it;  goto the callee
//	return:  if depth == 0 return;  --depth;  goto the site in frames[depth]
//
// Each field of a frame is an array of its own. So all are written at once, and alias analysis keeps them apart.
func (p *program) removeRecursion(entry *ssa.Func) (f *ssa.Func, framed bool) {
	e := editSignature(p.bodies[entry])
	start := e.cursorAt(e.f.NewBlock(), entry.Pos)
	l := newLinker(e)
	heads := p.heads(entry)
	var blocks []*ssa.Block
	for _, head := range heads {
		blocks = append(blocks, l.add(head, p.activation(head, heads))...)
	}
	first := l.routines[entry]
	for i, param := range e.f.Params {
		start.set(first.variables[i], param)
	}
	jumps := append(l.cutTailCalls(blocks), &site{callee: first, args: e.f.Params, out: start.block, pos: entry.Pos})
	l.leadReturns(blocks)
	l.cutCalls()
	l.replaceInvariants(slices.Concat(jumps, l.sites))
	end := e.cursorAt(l.returns, entry.Pos)
	if framed = len(l.sites) > 0; framed {
		l.connectFrames(start, end, p.options.Stack)
	}
	end.leave(ssa.Return, l.fetch(end, first))
	for _, s := range jumps {
		e.cursorAt(s.out, s.pos).jump(s.callee.entry)
	}
	e.buildSSA()
	e.restoreLoops()
	return e.finish(), framed
}

// heads returns entry, and the functions of its ring that the ring calls from several places.
// Every cycle of calls holds one, so the others can be inlined.
func (p *program) heads(entry *ssa.Func) []*ssa.Func {
	sites := map[*ssa.Func]int{}
	for _, f := range p.rings[entry] {
		for _, callee := range callees(p.bodies[f]) {
			sites[callee]++
		}
	}
	return slices.DeleteFunc(slices.Clone(p.rings[entry]), func(f *ssa.Func) bool { return f != entry && sites[f] == 1 })
}

// activation returns head with the rest of its ring inlined, its locals on the stack, and its hints on latches.
func (p *program) activation(head *ssa.Func, heads []*ssa.Func) *ssa.Func {
	reentrant := func(f *ssa.Func) *editor {
		e := edit(p.bodies[f])
		e.pushLocals()
		e.releaseOnReturn()
		return e
	}
	e := reentrant(head)
	e.inlineCalls(func(f *ssa.Func) *ssa.Func {
		if !slices.Contains(p.rings[head], f) || slices.Contains(heads, f) {
			return nil
		}
		return reentrant(f).finish()
	})
	e.limitIndependence()
	e.hintsToLatches()
	return e.finish()
}

// cutTailCalls ends each of blocks that only returns what a routine returns, and gives the jumps to put there.
// A caller with locals on the stack has no tail calls, since it releases them afterwards.
func (l *linker) cutTailCalls(blocks []*ssa.Block) (jumps []*site) {
	for _, b := range blocks {
		last := len(b.Values) - 1
		for last >= 0 && b.Values[last].Kind == ssa.Result {
			last--
		}
		if last < 0 {
			continue
		}
		call := b.Values[last]
		r := l.routines[definedCallee(call)]
		if r == nil || !returnsResults(b, call, r.Results) {
			continue
		}
		for _, next := range b.Succs {
			keepPreds(next, func(p *ssa.Block) bool { return p != b })
		}
		b.Values = b.Values[:last]
		c := l.cursorAt(b, call.Pos)
		s := &site{callee: r, args: r.pass(c, call), out: l.f.NewBlock(), pos: call.Pos}
		c.jump(s.out) // b itself is split if it holds another call
		l.cursorAt(s.out, s.pos).leave(ssa.Unreachable, nil)
		jumps = append(jumps, s)
	}
	return jumps
}

// returnsResults reports whether nothing but phis lies between b and a return of the results of call.
func returnsResults(b *ssa.Block, call *ssa.Value, types []ssa.Type) bool {
	incoming := map[*ssa.Value]*ssa.Value{}
	for seen := map[*ssa.Block]bool{}; b.Exit != ssa.Return; b = b.Succs[0] {
		if b.Exit != ssa.Jump || seen[b] || len(b.Succs[0].Values) > len(b.Succs[0].Phis()) {
			return false
		}
		seen[b] = true
		for _, phi := range b.Succs[0].Values {
			arg := phi.Args[slices.Index(b.Succs[0].Preds, b)]
			incoming[phi] = cmp.Or(incoming[arg], arg)
		}
	}
	for i, v := range b.Controls {
		v = cmp.Or(incoming[v], v)
		if v.Kind != ssa.Result || v.Args[0] != call || v.Imm != uint64(i) || i >= len(types) || types[i].Width != v.Width {
			return false
		}
	}
	return true
}

// replaceInvariants replaces each parameter that all calls hand on unchanged by its one value, which no frame need hold.
func (l *linker) replaceInvariants(calls []*site) {
	values := map[*ssa.Value]*ssa.Value{} // by parameter: nil, then one value, then the parameter itself
	for _, s := range calls {
		for _, param := range s.callee.params {
			values[param] = nil
		}
	}
	for changed := true; changed; {
		changed = false
		for _, s := range calls {
			for i, param := range s.callee.params {
				v, isParam := values[s.args[i]]
				if !isParam {
					v = s.args[i]
				}
				if v == nil || values[param] == v || values[param] == param {
					continue
				}
				if values[param] != nil || v.Kind != ssa.Param && !isLeaf(v) {
					v = param
				}
				values[param], changed = v, true
			}
		}
	}
	for param, v := range values {
		if v != nil && v != param {
			l.replace(param, v)
		}
	}
	l.resolve()
}
