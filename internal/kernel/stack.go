package kernel

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

// Kinds of value that exist until gatherLocals and lowerStack.
const (
	stackPush    = setVariable + 1 + iota // like an Alloca with an operand, but a new object every time
	stackMark                             // how full the stack is
	stackRelease                          // a mark to go back to
	frameArray                            // like an Alloca of fixed size; it holds one field of all frames
)

var (
	addressType = ssa.Type{Width: 64, Class: ssa.Pointer}
	// levelType counts bytes or frames of a stack.
	levelType = ssa.Type{Width: 32}

	stackOverflow = &ssa.Func{Name: record.StackOverflow}
)

func calls(v *ssa.Value, name string) bool {
	return v.Kind == ssa.Call && v.Callee() != nil && v.Callee().Name == name
}

// readStackMarks turns the calls that free variable-length arrays into values of their own kinds.
func (e *editor) readStackMarks() {
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		switch {
		case v.Kind == ssa.Result && calls(v.Args[0], "llvm.stacksave"):
			e.replace(v, c.resize(c.mark(), v.Width))
		case calls(v, "llvm.stackrestore"):
			c.release(c.resize(v.Args[1], levelType.Width))
			return true
		}
		return calls(v, "llvm.stacksave")
	})
}

func (c *cursor) mark() *ssa.Value { return c.emit(ssa.Value{Type: levelType, Kind: stackMark}) }

func (c *cursor) release(mark *ssa.Value) {
	c.emit(ssa.Value{Kind: stackRelease, Args: []*ssa.Value{mark}})
}

func (e *editor) makePush(alloca *ssa.Value) {
	if alloca.Kind = stackPush; len(alloca.Args) == 0 {
		alloca.Args = []*ssa.Value{e.constant(64, alloca.Imm)}
	}
}

// pushRepeatedAllocas puts on the stack each Alloca in a loop of its own function.
func (e *editor) pushRepeatedAllocas() {
	loops := e.loops()
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if v.Kind == ssa.Alloca && loops.Of(b) != nil {
				e.makePush(v)
			}
		}
	}
}

// pushVaryingAllocas keeps on the stack each Alloca whose size is not known yet, though linking may make it constant.
func (e *editor) pushVaryingAllocas() {
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if usesStack(v) {
				e.makePush(v)
			}
		}
	}
}

// pushLocals puts each Alloca on the stack, once for each activation.
func (e *editor) pushLocals() {
	e.pushVaryingAllocas()
	var pushes []*ssa.Value
	e.rewrite(func(_ *cursor, v *ssa.Value) bool {
		if v.Kind != ssa.Alloca || usesStack(v) {
			return false
		}
		e.makePush(v)
		pushes = append(pushes, v)
		return true
	})
	e.f.Blocks[0].Values = append(pushes, e.f.Blocks[0].Values...)
}

// usesStack reports whether v takes room on the stack, unless its size turns out to be constant.
func usesStack(v *ssa.Value) bool {
	return v.Kind == stackPush || v.Kind == ssa.Alloca && len(v.Args) > 0
}

func holds(blocks []*ssa.Block, wanted func(*ssa.Value) bool) bool {
	return slices.ContainsFunc(blocks, func(b *ssa.Block) bool { return slices.ContainsFunc(b.Values, wanted) })
}

// releaseOnReturn makes a function leave the stack as it found it.
func (e *editor) releaseOnReturn() {
	if !holds(e.f.Blocks, usesStack) {
		return
	}
	mark := e.f.NewValue(ssa.Value{Type: levelType, Kind: stackMark, Pos: e.f.Pos})
	e.f.Blocks[0].Values = slices.Insert(e.f.Blocks[0].Values, 0, mark)
	for _, b := range returning(e.f.Blocks) {
		(&cursor{editor: e, block: b, pos: b.Pos}).release(mark)
	}
}

// lowerStack makes the stack a local of the given size, and its level a register.
func (e *editor) lowerStack(l *layout, size uint64) {
	stack := newLocal("stack", e.f.Pos, size, maxAccess)
	if holds(e.f.Blocks, usesStack) {
		l.locals = append(l.locals, stack)
	}
	level := e.newVariable(levelType, "stack", e.f.Pos)
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		switch {
		case usesStack(v):
			e.replace(v, c.pure(op.Add, 64, ssa.Offset, e.address(stack), c.resize(c.reserve(level, v, size), 64)))
		case v.Kind == stackMark:
			e.replace(v, c.get(level))
		case v.Kind == stackRelease:
			c.set(level, v.Args[0])
		default:
			return false
		}
		return true
	})
	e.buildSSA()
}

// reserve raises the level, which stays a multiple of maxAccess, and returns the offset of the object.
func (c *cursor) reserve(level uint64, object *ssa.Value, limit uint64) *ssa.Value {
	roundUp := func(v *ssa.Value, unit uint64) *ssa.Value { return c.with(op.And, c.with(op.Add, v, unit-1), -unit) }
	start, size := c.get(level), object.Args[0]
	if object.Align > maxAccess {
		start = roundUp(start, uint64(object.Align))
	}
	end := c.pure(op.Add, start.Width, 0, start, roundUp(c.resize(size, start.Width), maxAccess))
	within := func(v *ssa.Value) *ssa.Value { return c.pure(op.ULE, 1, 0, v, c.constant(v.Width, limit)) }
	c.overflowUnless(c.pure(op.And, 1, 0, within(c.resize(size, 64)), within(end)))
	c.set(level, end)
	return start
}

func (c *cursor) overflowUnless(room *ssa.Value) {
	next, full := c.f.NewBlock(), c.f.NewBlock()
	c.branch(room, next, full)
	c.block = full
	c.call(stackOverflow)
	c.leave(ssa.Unreachable, nil)
	c.block = next
}
