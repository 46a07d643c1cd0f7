package frontend

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// attributes are what matters of those of a parameter or an argument.
type attributes struct {
	align   uint64
	byValue types.Type
	noAlias bool
}

func readAttributes(list []ir.ParamAttribute) attributes {
	var a attributes
	for _, attr := range list {
		switch attr := attr.(type) {
		case ir.Align:
			a.align = uint64(attr)
		case ir.Byval:
			a.byValue = attr.Typ
		default:
			a.noAlias = a.noAlias || attr.String() == "noalias"
		}
	}
	return a
}

func attributesOf(v value.Value) attributes {
	if arg, ok := v.(*ir.Arg); ok {
		return readAttributes(arg.Attrs)
	}
	return attributes{}
}

func isIntrinsic(f *ir.Func) bool { return strings.HasPrefix(f.Name(), "llvm.") }

func (l *lowerer) callInst(inst *ir.InstCall) parts {
	results := l.unit.parts(inst.Type())
	switch callee := inst.Callee.(type) {
	case *ir.InlineAsm:
		if callee.Asm == "" && len(results) == 0 {
			return nil // only a barrier to the optimiser
		}
		return l.refuse(inlineAssembly, inst)
	case *ir.Func:
		if isIntrinsic(callee) {
			return l.intrinsic(callee.Name(), inst)
		}
	}
	callee := l.scalar(inst.Callee)
	args, ok := l.arguments(callee.Func, inst.Args)
	if !ok {
		return l.refuse("a large structure among the variable arguments of a call", inst)
	}
	if isSquareRoot(callee.Func, args, results) && l.link.isLibrary(callee.Func) {
		return parts{l.float(op.FSqrt, args[0])}
	}
	return l.call(callee, args, results)
}

// isSquareRoot recognises the call that clang leaves in place of the intrinsic for the sake of errno.
func isSquareRoot(f *ssa.Func, args parts, results []ssa.Type) bool {
	if f == nil || len(args) != 1 || len(results) != 1 || args[0].Width != results[0].Width {
		return false
	}
	return f.Name == "sqrt" && results[0] == floating(64) || f.Name == "sqrtf" && results[0] == floating(32)
}

// arguments lowers those of a call of f, which is nil if unknown. It fails if one is passed by
// value to no parameter, since it is the callee that copies.
func (l *lowerer) arguments(f *ssa.Func, operands []value.Value) (args parts, ok bool) {
	for _, operand := range operands {
		p := l.value(operand)
		if f != nil && f.Variadic && len(args) >= len(f.Params) && attributesOf(operand).byValue != nil {
			return nil, false
		}
		for i, t := range l.unit.parts(l.unit.typeOf(operand)) {
			arg := p[i]
			// A variadic callee finds floats apart from the rest, so the class must survive a bitcast.
			if (f == nil || f.Variadic) && (arg.Class == ssa.Float) != (t.Class == ssa.Float) {
				arg = l.pure(op.Or, t, 0, arg, l.literal(t, 0))
			}
			args = append(args, arg)
		}
	}
	return args, true
}

func (b *builder) call(callee *ssa.Value, args parts, results []ssa.Type) parts {
	call := b.emit(ssa.Value{Kind: ssa.Call, Args: append(parts{callee}, args...)})
	out := make(parts, len(results))
	for i, t := range results {
		out[i] = b.emit(ssa.Value{Kind: ssa.Result, Type: t, Args: parts{call}, Imm: uint64(i)})
	}
	return out
}

func (l *lowerer) libraryCall(name string, args parts, results []ssa.Type) parts {
	f := l.link.library(name, args.types(), results)
	return l.call(l.emit(ssa.Value{Kind: ssa.FuncAddr, Type: pointer, Func: f}), args, results)
}

// mathCall calls the version of a libm function that suits the first argument.
func (l *lowerer) mathCall(name string, args []parts, results []ssa.Type) parts {
	if args[0][0].Width == 32 {
		name += "f"
	}
	return l.libraryCall(name, slices.Concat(args...), results)
}
