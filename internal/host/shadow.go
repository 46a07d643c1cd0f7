package host

import (
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// shadow is what traced code knows about a value besides its bits.
type shadow struct {
	// unknown has the bits that come from uninitialised locals. It follows them only through the
	// operators that move bits, as struct copies and bit-fields do; C forbids computing with them.
	unknown uint64
	// origin is the restrict parameter that a pointer is based on, counting from 1, or 0.
	origin origin
}

type origin uint32

// carries reports whether v's step may set a shadow. Any other leaves its register's shadow zero.
func (c *compiler) carries(v *ssa.Value) bool {
	if v.Kind != ssa.Pure {
		_, fixed := fixedValue(v)
		return !fixed && v.Kind != ssa.Alloca
	}
	switch v.Op {
	case op.And, op.Or, op.Shl, op.LShr, op.AShr, op.SExt, op.Trunc, op.Select:
		return true
	case op.Add, op.Sub:
		return v.Width == 64 && c.m.trace.restricted
	}
	return false
}

// needsShadow reports whether a Pure value has a shadow that something may read.
func (c *compiler) needsShadow(v *ssa.Value) bool {
	at := c.plan.of(v)
	if !c.carries(v) {
		return false
	}
	for _, user := range at.users {
		if user.Kind == ssa.Pure && c.carries(user) || user.Kind != ssa.Pure && !onlyLocates(user, v) {
			return true
		}
	}
	return at.controls && v.Block.Exit != ssa.If || at.distant
}

// onlyLocates reports whether user is an access that takes v as a mere part of its address.
func onlyLocates(user, v *ssa.Value) bool {
	isAccess := user.Kind == ssa.Load || user.Kind == ssa.Store && bare(user.Args[1]) != v
	return isAccess && bare(root(user.Args[0])) != v
}

// separateShadows keeps a step that sets no shadow from computing into a variable that may hold a stale one.
func (c *compiler) separateShadows() {
	var stores []*ssa.Value
	shadowed := map[*ssa.Value]bool{}
	for _, b := range c.f.Blocks {
		for _, v := range b.Values {
			if variable := c.plan.variable(v); variable != nil && v.Kind == ssa.Store {
				stores = append(stores, v)
				shadowed[variable] = shadowed[variable] || c.carries(bare(v.Args[1]))
			}
		}
	}
	for _, store := range stores {
		if data := bare(store.Args[1]); shadowed[store.Args[0]] && !c.carries(data) {
			c.plan.of(data).home = nil
		}
	}
}

func (c *compiler) shadowStep(v *ssa.Value) step {
	d := c.register(v)
	if isOffset(v) {
		base := c.register(splitAddress(v).base)
		return func() { d.shadow = shadow{origin: base.origin} }
	}
	args := c.registers(v.Args)
	x, y := args[0], args[len(args)-1]
	switch v.Op {
	case op.Add:
		return func() { d.shadow = shadow{origin: max(x.origin, y.origin)} }
	case op.Sub:
		return func() { d.shadow = shadow{origin: x.origin * origin(bit(y.origin == 0))} }
	case op.And:
		return func() {
			d.shadow = shadow{x.unknown&(y.bits|y.unknown) | y.unknown&x.bits, max(x.origin, y.origin)}
		}
	case op.Or:
		return func() {
			d.shadow = shadow{x.unknown&(^y.bits|y.unknown) | y.unknown&^x.bits, max(x.origin, y.origin)}
		}
	case op.Select:
		return func() { d.shadow = args[2-x.bits].shadow }
	}
	operator, shape := v.Op, v.Shape()
	return func() {
		unknown := x.unknown
		if unknown != 0 {
			unknown = operator.Eval(shape, unknown, y.bits, 0)
		}
		d.shadow = shadow{unknown: unknown}
	}
}
