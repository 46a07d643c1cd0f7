package kernel

import (
	"slices"

	"pegasus/internal/ssa"
)

// assemble returns the top function with the code of all the functions that it calls, and its locals gathered.
func (p *program) assemble(locals *layout) *editor {
	e := p.unit(p.templates[p.top], locals)
	linked := false
	for _, t := range slices.Backward(p.order) { // callers first, so that all sites are there
		if !t.shared || !holds(e.f.Blocks, func(v *ssa.Value) bool { return definedCallee(v) == t.origin }) {
			continue
		}
		callee := p.unit(t, locals)
		if !linked {
			e.hintsToLatches()
		}
		callee.hintsToLatches()
		e.share(t.origin, callee.finish())
		linked = true
	}
	if linked {
		e.restoreLoops()
	}
	return e
}

// unit returns t with all inlined but the shared functions.
func (p *program) unit(t *template, locals *layout) *editor {
	e := edit(t.Func)
	e.inlineCalls(func(f *ssa.Func) *ssa.Func {
		if p.templates[f].shared {
			return nil
		}
		return p.templates[f].Func
	})
	e.limitIndependence()
	e.gatherLocals(locals)
	return e
}

// inlineCalls replaces each call by the body that is given for its callee, if any, and so on in those bodies.
func (e *editor) inlineCalls(bodyOf func(*ssa.Func) *ssa.Func) {
	results := map[*ssa.Value][]*ssa.Value{}
	for blocks := slices.Clone(e.f.Blocks); len(blocks) > 0; blocks = blocks[1:] {
		clear(results)
		e.rewriteBlock(blocks[0], func(c *cursor, v *ssa.Value) bool {
			if v.Kind == ssa.Result {
				if values, inlined := results[v.Args[0]]; inlined {
					e.replace(v, c.passed(values, int(v.Imm), v.Width))
				}
			}
			if definedCallee(v) == nil {
				return false
			}
			body := bodyOf(v.Callee())
			if body != nil {
				var copied []*ssa.Block
				copied, results[v] = c.inline(v, body)
				blocks = append(blocks, copied...)
			}
			return body != nil
		})
	}
	e.resolve()
	e.simplify()
}

// inline ends the cursor's block with a copy of the callee, and moves the cursor to where that returns.
func (c *cursor) inline(call *ssa.Value, callee *ssa.Func) (body []*ssa.Block, results []*ssa.Value) {
	body = c.copyBody(callee, c.arguments(call, callee))
	placeAtCall(body, call.Pos)
	c.jump(body[0])
	c.block = c.f.NewBlock()
	c.block.Pos = call.Pos
	return body, c.gatherReturns(returning(body), callee.Results, c.block)
}

// arguments returns a value for each parameter of the callee.
func (c *cursor) arguments(call *ssa.Value, callee *ssa.Func) []*ssa.Value {
	return mapped(callee.Params, func(p *ssa.Value) *ssa.Value { return c.passed(call.Args[1:], int(p.Imm), p.Width) })
}

// passed returns values[i] as the other side of a call sees it. Without a prototype the two sides may disagree.
func (c *cursor) passed(values []*ssa.Value, i int, width uint8) *ssa.Value {
	if i >= len(values) {
		return c.constant(width, 0)
	}
	return c.resize(values[i], width)
}
