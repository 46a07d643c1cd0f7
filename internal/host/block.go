package host

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// block is a run of steps, and the choice of the next block.
type block struct {
	steps []step
	exit  func() *block // nil from it returns from the function
	cost  int64
	jump  *block // where exit always leads, if it does
	loop  *loop  // the outermost loop that it may repeat
}

func (b *block) add(s step) {
	if s != nil {
		b.steps = append(b.steps, s)
	}
}

func (b *block) jumpTo(next *block) {
	b.jump, b.exit = next, func() *block { return next }
}

// absorbJumps appends the short blocks that b jumps to, so that a loop's body, increment and test are one block.
func (b *block) absorbJumps() {
	const maxJumps, maxSteps = 4, 16
	for range maxJumps {
		next := b.jump
		if next == nil || len(next.steps) > maxSteps {
			return
		}
		*b = block{
			steps: slices.Concat(b.steps, next.steps),
			exit:  next.exit,
			cost:  b.cost + next.cost,
			jump:  next.jump,
			loop:  outer(b.loop, next.loop),
		}
	}
}

func (c *compiler) compileExit(b *block, from *ssa.Block) {
	switch from.Exit {
	case ssa.Jump:
		c.movePhis(b, from, from.Succs[0])
		b.jumpTo(c.blocks[from.Succs[0].ID])
	case ssa.If:
		b.exit = c.branch(from.Controls[0], c.edge(from, from.Succs[0]), c.edge(from, from.Succs[1]))
	case ssa.Switch:
		b.exit = c.choice(from)
	case ssa.Return:
		m, results := c.m, c.registers(from.Controls)
		b.exit = func() *block {
			m.pass(results)
			return nil
		}
	case ssa.Unreachable:
		name := c.f.Name
		b.exit = func() *block {
			fail(from.Pos, "'%s' reached a place that is marked unreachable", name)
			return nil
		}
	}
}

// edge returns the block to go to, which first sets the phis of to if it has any.
func (c *compiler) edge(from, to *ssa.Block) *block {
	b := &block{}
	if c.movePhis(b, from, to); len(b.steps) == 0 {
		return c.blocks[to.ID]
	}
	b.cost = int64(len(b.steps))
	b.jumpTo(c.blocks[to.ID])
	c.edges = append(c.edges, b)
	return b
}

// movePhis sets all the phis at once: one that another reads is copied aside first.
func (c *compiler) movePhis(b *block, from, to *ssa.Block) {
	c.followPromises(b, from, to)
	index := slices.Index(to.Preds, from)
	var moves []step
	for _, phi := range to.Phis() {
		arg := bare(phi.Args[index])
		if !c.plan.of(phi).needed || arg == phi {
			continue
		}
		value := c.register(arg)
		if arg.Kind == ssa.Phi && arg.Block == to {
			aside := &register{}
			b.add(c.move(aside, value))
			value = aside
		}
		moves = append(moves, c.move(c.register(phi), value))
	}
	for _, move := range moves {
		b.add(move)
	}
}

func (c *compiler) branch(condition *ssa.Value, yes, no *block) func() *block {
	if !isComparison(condition) {
		return branchIfEqual(c.register(condition), &register{}, no, yes)
	}
	x, y := c.register(condition.Args[0]), c.register(condition.Args[1])
	switch sign := comparisonSign(condition); condition.Op {
	case op.Eq:
		return branchIfEqual(x, y, yes, no)
	case op.Ne:
		return branchIfEqual(x, y, no, yes)
	case op.ULT, op.SLT:
		return branchIfLess(x, y, sign, yes, no)
	default:
		return branchIfLess(y, x, sign, no, yes)
	}
}

// comparisonSign returns the bit to flip in both operands so that they compare as unsigned.
func comparisonSign(v *ssa.Value) uint64 {
	if v.Op == op.SLT || v.Op == op.SLE {
		return signBit(v.Args[0].Width)
	}
	return 0
}

func branchIfEqual(x, y *register, yes, no *block) func() *block {
	return func() *block {
		if x.bits == y.bits {
			return yes
		}
		return no
	}
}

func branchIfLess(x, y *register, sign uint64, yes, no *block) func() *block {
	return func() *block {
		if x.bits^sign < y.bits^sign {
			return yes
		}
		return no
	}
}

// choice looks small cases up in a table, and others in a map.
func (c *compiler) choice(from *ssa.Block) func() *block {
	const maxTable = 1024
	x, otherwise := c.register(from.Controls[0]), c.edge(from, from.Succs[0])
	var table []*block
	large := map[uint64]*block{}
	for i, value := range from.Cases {
		to := c.edge(from, from.Succs[i+1])
		if value >= maxTable {
			large[value] = to
			continue
		}
		for uint64(len(table)) <= value {
			table = append(table, otherwise)
		}
		table[value] = to
	}
	return func() *block {
		if x.bits < uint64(len(table)) {
			return table[x.bits]
		}
		if to, ok := large[x.bits]; ok {
			return to
		}
		return otherwise
	}
}
