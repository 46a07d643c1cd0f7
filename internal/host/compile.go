package host

import (
	"fmt"

	"pegasus/internal/cfg"
	"pegasus/internal/ssa"
)

// register holds a value, zero-extended. Only traced code gives it a shadow.
type register struct {
	bits uint64
	shadow
}

// set copies by field: one wide copy would stall on the narrower stores before it.
func (r *register) set(from *register) {
	r.bits, r.unknown, r.origin = from.bits, from.unknown, from.origin
}

// step does the work of one value, or of several fused.
type step func()

type compiler struct {
	m      *machine
	f      *ssa.Func
	traced bool
	plan   *plan
	code   *code
	homes  []*register // by value ID
	blocks []*block    // by block ID
	edges  []*block    // those that only set phis

	promised *cfg.Loops // of traced code in which some loop promises independence
}

func (m *machine) compile(f *ssa.Func, traced bool) *code {
	c := &compiler{m: m, f: f, traced: traced, plan: newPlan(f), code: &code{}}
	if traced {
		c.separateShadows()
		c.promised = promisedLoops(f)
	}
	c.allocate()
	c.code.params = c.registers(f.Params)
	c.blocks = make([]*block, f.NumBlocks())
	for _, b := range f.Blocks {
		c.blocks[b.ID] = &block{}
	}
	for _, b := range f.Blocks {
		c.compileBlock(b)
	}
	markLoops(f, c.blocks)
	for _, b := range f.Blocks {
		c.blocks[b.ID].absorbJumps()
	}
	for _, b := range c.edges {
		b.absorbJumps()
	}
	c.code.entry = c.blocks[f.Blocks[0].ID]
	return c.code
}

// allocate places the registers that a recursive call must save side by side, variables first.
func (c *compiler) allocate() {
	var variables, kept []*ssa.Value
	for _, b := range c.f.Blocks {
		for _, v := range b.Values {
			_, fixed := fixedValue(v)
			switch at := c.plan.of(v); {
			case at.variable:
				variables = append(variables, v)
			case at.needed && at.kept && at.home == nil && !fixed:
				kept = append(kept, v)
			}
		}
	}
	all := append(append(variables, c.f.Params...), kept...)
	c.code.kept = make([]register, len(all))
	c.code.variables = c.code.kept[:len(variables)]
	c.homes = make([]*register, c.f.NumValues())
	for i, v := range all {
		c.homes[v.ID] = &c.code.kept[i]
	}
}

func fixedValue(v *ssa.Value) (bits uint64, fixed bool) {
	switch v.Kind {
	case ssa.Const:
		return v.Imm, true
	case ssa.GlobalAddr:
		return v.Global.Address, true
	case ssa.FuncAddr:
		return v.Func.Address, true
	}
	return 0, false
}

func (c *compiler) register(v *ssa.Value) *register {
	v = bare(v)
	if home := c.plan.of(v).home; home != nil {
		v = home
	}
	if c.homes[v.ID] == nil {
		bits, _ := fixedValue(v)
		c.homes[v.ID] = &register{bits: bits}
	}
	return c.homes[v.ID]
}

func (c *compiler) registers(values []*ssa.Value) []*register {
	all := make([]*register, len(values))
	for i, v := range values {
		all[i] = c.register(v)
	}
	return all
}

func (c *compiler) compileBlock(from *ssa.Block) {
	b := c.blocks[from.ID]
	for _, v := range from.Values {
		if !c.plan.hasStep(v) {
			continue
		}
		if c.traced && v.Kind == ssa.Pure && c.needsShadow(v) {
			b.add(c.shadowStep(v)) // first, since the value's step may overwrite an operand
		}
		b.add(c.wideVariadicStep(v))
		b.add(c.step(v))
	}
	c.compileExit(b, from)
	b.cost = int64(len(b.steps)) + 1
}

// step returns nil if v turns out to need no work.
func (c *compiler) step(v *ssa.Value) step {
	if variable := c.plan.variable(v); variable != nil {
		if v.Kind == ssa.Load {
			return c.move(c.register(v), c.register(variable))
		}
		return c.move(c.register(variable), c.register(v.Args[1]))
	}
	switch v.Kind {
	case ssa.Pure:
		return c.pureStep(v)
	case ssa.Alloca:
		return c.allocaStep(v)
	case ssa.Load:
		return c.forgiveLoad(v, c.loadStep(v))
	case ssa.Store:
		return c.storeStep(v)
	case ssa.Copy:
		return c.copyStep(v)
	case ssa.Fill:
		return c.fillStep(v)
	case ssa.Call:
		return c.callStep(v)
	case ssa.Unsupported:
		return func() { fail(v.Pos, "%s is not supported", v.Name) }
	}
	panic(fmt.Sprintf("host: %s holds a value of kind %d", c.f.Name, v.Kind))
}

func (c *compiler) move(to, from *register) step {
	switch {
	case to == from:
		return nil
	case c.traced:
		return func() { to.set(from) }
	}
	return func() { to.bits = from.bits }
}
