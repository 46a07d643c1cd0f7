package host

import (
	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// Real programs fill a buffer from a constant table that is shorter than it, and never look at the
// excess. So a read that only copies from a constant may run past its end: that is a warning,
// and the excess is indeterminate. Any other access outside an object is a fault.

// copiedTable returns the constant that a Load or a Copy does nothing but copy from, or nil.
func (c *compiler) copiedTable(v *ssa.Value) *ssa.Global {
	pointer := v.Args[0]
	if v.Kind == ssa.Copy {
		pointer = v.Args[1]
	} else if !c.onlyStored(v) {
		return nil
	}
	if g := root(pointer).Global; g != nil && g.Constant && !g.Extern {
		return g
	}
	return nil
}

func (c *compiler) onlyStored(v *ssa.Value) bool {
	at := c.plan.of(v)
	if len(at.users) != 1 || at.controls {
		return false
	}
	user := at.users[0]
	return user.Kind == ssa.Store && user.Args[1] == v && c.plan.variable(user) == nil
}

func (m *machine) warnOverread(v *ssa.Value, table *ssa.Global) {
	m.warn(v.Pos, "this copies from past the end of '%s', whose size is %d; those bytes have no defined value", table.Name, table.Size)
}

// forgiveLoad wraps the step of a Load.
func (c *compiler) forgiveLoad(v *ssa.Value, load step) step {
	table := c.copiedTable(v)
	if table == nil {
		return load
	}
	m, a, d := c.m, c.address(v.Args[0]), c.register(v)
	return func() {
		if int64(a.value()-table.Address) < int64(table.Size) {
			load()
			return
		}
		m.warnOverread(v, table)
		*d = register{shadow: shadow{unknown: op.Mask(v.Width)}}
	}
}

// forgivenExcess returns how many of the bytes that a Copy reads lie past the end of table, which may be nil.
func (m *machine) forgivenExcess(v *ssa.Value, table *ssa.Global, from, size uint64) uint64 {
	if table == nil || from-table.Address >= table.Size || size <= table.Address+table.Size-from {
		return 0
	}
	m.warnOverread(v, table)
	return size - (table.Address + table.Size - from)
}
