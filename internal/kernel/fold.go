package kernel

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

type edge struct{ from, to *ssa.Block }

// folder is one sweep of constant propagation, in reverse postorder.
type folder struct {
	*editor
	dead    []bool // by block ID
	cut     map[edge]bool
	changed bool
}

// fold propagates constants and copies, and decides branches. It reports whether it changed anything.
// A back edge counts as taken until the next sweep.
func (e *editor) fold() bool {
	f := folder{editor: e, dead: make([]bool, e.f.NumBlocks()), cut: map[edge]bool{}}
	reached := make([]bool, e.f.NumBlocks())
	reached[e.f.Blocks[0].ID] = true
	for _, b := range e.f.Blocks {
		if !reached[b.ID] {
			f.dead[b.ID] = true
			continue
		}
		f.foldValues(b)
		f.foldExit(b)
		for _, s := range b.Succs {
			reached[s.ID] = true
		}
	}
	e.resolve()
	return f.changed
}

func (f *folder) foldValues(b *ssa.Block) {
	for _, v := range b.Values {
		f.update(v.Args)
		var simple *ssa.Value
		switch {
		case v.Kind == ssa.Phi:
			simple = f.soleInput(b, v)
		case v.Kind == ssa.Pure:
			simple = f.simpler(v)
		case v.Kind == ssa.Alloca && len(v.Args) == 1 && v.Args[0].Kind == ssa.Const:
			v.Imm, v.Args = v.Args[0].Imm, nil
		}
		if simple != nil {
			f.replace(v, simple)
			f.changed = true
		}
	}
}

// soleInput returns the one value that phi can take, or nil.
func (f *folder) soleInput(b *ssa.Block, phi *ssa.Value) *ssa.Value {
	var sole *ssa.Value
	for i, arg := range phi.Args {
		if p := b.Preds[i]; arg == phi || arg == sole || f.dead[p.ID] || f.cut[edge{p, b}] {
			continue
		}
		if sole != nil {
			return nil
		}
		sole = arg
	}
	return sole
}

func (f *folder) foldExit(b *ssa.Block) {
	f.update(b.Controls)
	if b.Exit != ssa.If && b.Exit != ssa.Switch {
		return
	}
	to := b.Succs[0]
	if control := b.Controls[0]; control.Kind == ssa.Const {
		to = b.Succs[outcome(b, control.Imm)]
	} else if control.Kind == ssa.FuncAddr {
		to = b.Succs[outcome(b, control.Func.Address)]
	} else if slices.ContainsFunc(b.Succs, func(s *ssa.Block) bool { return s != to }) {
		return
	}
	for _, s := range b.Succs {
		f.cut[edge{b, s}] = s != to
	}
	b.Exit, b.Controls, b.Cases, b.Succs = ssa.Jump, nil, nil, []*ssa.Block{to}
	f.changed = true
}

// outcome returns the index of the successor that an If or a Switch takes.
func outcome(b *ssa.Block, control uint64) int {
	if b.Exit == ssa.If {
		return int(1 - control)
	}
	return slices.Index(b.Cases, control) + 1
}

var effectless = []ssa.Kind{ssa.Pure, ssa.Phi, ssa.Alloca, ssa.Result, stackPush, stackMark}

// removeDeadValues drops the values that no effect and no exit depends on. A load counts as an effect.
func (e *editor) removeDeadValues() {
	live := make([]bool, e.f.NumValues())
	var work []*ssa.Value
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if !slices.Contains(effectless, v.Kind) {
				work = append(work, v)
			}
		}
		work = append(work, b.Controls...)
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if !live[v.ID] {
			live[v.ID] = true
			work = append(work, v.Args...)
		}
	}
	for _, b := range e.f.Blocks {
		b.Values = slices.DeleteFunc(b.Values, func(v *ssa.Value) bool { return !live[v.ID] })
	}
}

// evaluate computes a Pure value, if known gives each of its operands.
func evaluate(v *ssa.Value, known func(*ssa.Value) (uint64, bool)) (uint64, bool) {
	var in [3]uint64
	for i, arg := range v.Args {
		var ok bool
		if in[i], ok = known(arg); !ok {
			return 0, false
		}
	}
	return v.Op.Eval(v.Shape(), in[0], in[1], in[2]), true
}

func constantOf(v *ssa.Value) (uint64, bool) { return v.Imm, v.Kind == ssa.Const }

func isZero(v *ssa.Value) bool { return v != nil && v.Kind == ssa.Const && v.Imm == 0 }

func isPure(v *ssa.Value, o op.Op) bool { return v.Kind == ssa.Pure && v.Op == o }
