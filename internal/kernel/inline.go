package kernel

import (
	"pegasus/internal/ssa"
)

// maxSize is the most values and blocks that inlining may add. A video decoder needs about 270,000.
const maxSize = 1_000_000

// frame is one inlined call, or the top function.
type frame struct {
	callee *ssa.Func
	caller *frame
}

func (f *frame) within(callee *ssa.Func) bool {
	for ; f != nil; f = f.caller {
		if f.callee == callee {
			return true
		}
	}
	return false
}

// template is a callee, prepared once for all its calls.
type template struct {
	*ssa.Func
	size int
}

type inliner struct {
	*editor
	templates map[*ssa.Func]template
	frames    map[*ssa.Value]*frame // where each call stands
	size      int
	overflow  *ssa.Value // the call that went past maxSize
}

func newInliner(e *editor, top *ssa.Func) *inliner {
	in := &inliner{editor: e, templates: map[*ssa.Func]template{}, frames: map[*ssa.Value]*frame{}}
	in.enter(e.f.Blocks, &frame{callee: top})
	return in
}

func (in *inliner) enter(blocks []*ssa.Block, f *frame) {
	for _, b := range blocks {
		for _, v := range b.Values {
			if v.Kind == ssa.Call {
				in.frames[v] = f
			}
		}
	}
}

// run inlines every direct call but the recursive ones. Simplifying may make more calls direct.
func (in *inliner) run() error {
	for {
		before := in.size
		for blocks := in.f.Blocks; len(blocks) > 0 && in.overflow == nil; {
			blocks = in.inlineCalls(blocks)
		}
		if in.overflow != nil {
			return in.tooLarge()
		}
		if in.size == before {
			return nil
		}
		in.resolve()
		in.simplify()
	}
}

// inlineCalls inlines the calls in blocks, and returns the blocks copied from the callees.
func (in *inliner) inlineCalls(blocks []*ssa.Block) (bodies []*ssa.Block) {
	results := map[*ssa.Value][]*ssa.Value{}
	for _, b := range blocks {
		in.rewriteBlock(b, func(c *cursor, v *ssa.Value) bool {
			if v.Kind == ssa.Call && in.canInline(v) {
				var body []*ssa.Block
				body, results[v] = in.inline(c, v)
				bodies = append(bodies, body...)
				return true
			}
			if v.Kind == ssa.Result {
				if values, inlined := results[v.Args[0]]; inlined {
					in.replace(v, c.passed(values, int(v.Imm), v.Width))
				}
			}
			return false
		})
	}
	return bodies
}

func (in *inliner) canInline(call *ssa.Value) bool {
	callee := call.Callee()
	return in.overflow == nil && callee != nil && len(callee.Blocks) > 0 && !in.frames[call].within(callee)
}

// inline ends the cursor's block with a copy of the callee, and moves the cursor to where that returns.
func (in *inliner) inline(c *cursor, call *ssa.Value) (body []*ssa.Block, results []*ssa.Value) {
	callee := in.template(call.Callee())
	if in.size += callee.size; in.size > maxSize {
		in.overflow = call
	}
	args := make([]*ssa.Value, len(callee.Params))
	for i, p := range callee.Params {
		args[i] = c.passed(call.Args[1:], i, p.Width)
	}
	body = in.copyBody(callee.Func, args)
	in.enter(body, &frame{call.Callee(), in.frames[call]})
	delete(in.frames, call)
	c.jump(body[0])
	c.block = in.f.NewBlock()
	c.block.Pos = call.Pos
	return body, in.gatherReturns(returning(body), callee.Results, c.block)
}

// passed returns values[i] as the other side of a call sees it. Without a prototype the two sides may disagree.
func (c *cursor) passed(values []*ssa.Value, i int, width uint8) *ssa.Value {
	if i >= len(values) {
		return c.constant(width, 0)
	}
	return c.resize(values[i], width)
}

func (in *inliner) template(f *ssa.Func) template {
	t, ok := in.templates[f]
	if !ok {
		t.Func = prepare(f).finish()
		t.size = t.NumValues() + t.NumBlocks()
		in.templates[f] = t
	}
	return t
}
