// Package kernel turns the top function, with all that it calls, into the one function that becomes a circuit.
//
// Accesses to memory that stays memory are never removed, merged or forwarded here, and nothing is
// shared or hoisted: the dataflow graph does those, where the optimisation level decides.
package kernel

import (
	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

// Kernel is a function that calls nothing.
//
// Its values are Const, GlobalAddr, FuncAddr (all three in the entry block), Pure, Phi, and naturally
// aligned Load and Store. Its graph is reducible, its blocks are reachable and in reverse postorder,
// and at most one returns. Every latch has a hint, and closes only its innermost loop.
type Kernel struct {
	Func   *ssa.Func
	Locals []*ssa.Global         // the locals that stay in memory, by rising address
	Host   []record.HostFunction // the functions that it asks of the host, by number
}

// Options say what to make of calls, and what is too large.
type Options struct {
	Stack        uint64 // the bytes of each stack
	InlineBudget uint64 // the instructions past which functions are shared

	MaxInstructions, MaxDepth uint64 // of the kernel and of its loops; 0 is no limit
}

// MaxStack is the largest Options.Stack.
const MaxStack = 64 << 20

// DefaultOptions returns a stack that fits on the chip, and a budget within which most programs are inlined whole.
func DefaultOptions() Options { return Options{Stack: 32 << 10, InlineBudget: 40_000} }

// Extract makes a kernel of the function called top. It does not change p.
// If some of the code has no circuit, the error lists every such place.
func Extract(p *ssa.Program, top string, o Options) (*Kernel, error) {
	f, err := findTop(p, top)
	if err != nil {
		return nil, err
	}
	reached := newProgram(p, f, o)
	if err := o.checkSize(f, reached.chooseShared()); err != nil {
		return nil, err
	}
	memory := &layout{}
	e := reached.assemble(memory)
	if err := report(e.refusals()); err != nil {
		return nil, err
	}
	e.lowerStack(memory, o.Stack)
	locals, err := memory.place()
	if err != nil {
		return nil, err
	}
	host := e.lowerHostCalls()
	e.expandBlockAccesses()
	e.alignAccesses()
	e.tidy()
	e.rotateLoops()
	e.tidy()
	e.mergeReturns()
	e.hintsToLatches()
	k := &Kernel{Func: e.finish(), Locals: locals, Host: host}
	if err := o.checkLimits(k.Func); err != nil {
		return nil, err
	}
	return k, nil
}

// maxThreadingRounds bounds a step that is optional, and of which each round can enable just one more.
const maxThreadingRounds = 8

// simplify promotes locals until none is left that can be: a promoted pointer may free the local that it points to.
func (e *editor) simplify() {
	for rounds := 0; ; {
		e.tidy()
		if e.promoteLocals() {
			continue
		}
		if rounds++; rounds > maxThreadingRounds || !e.threadJumps() {
			return
		}
	}
}

// tidy folds to a fixed point and drops what that leaves over. Each fold removes a value or an edge.
func (e *editor) tidy() {
	e.prune()
	for e.fold() {
		e.prune()
	}
	e.mergeBlocks()
	e.removeDeadValues()
}
