package frontend

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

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

func (l *lowerer) callInst(inst *ir.InstCall, unnamed int) parts {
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
	named := len(inst.Args) - unnamed
	args := slices.Concat(each(inst.Args[:named], l.value)...)
	for _, arg := range inst.Args[named:] {
		args = append(args, l.unnamedArgument(arg)...)
	}
	if callee.Func != nil && l.link.isLibrary(callee.Func) {
		if result, ok := l.builtinCall(callee.Func.Name, args, results); ok {
			return result
		}
	}
	return l.call(callee, args, results)
}

// unnamedArgument gives one value for each 8 bytes that va_arg will read. A structure is read here,
// since no parameter copies it.
func (l *lowerer) unnamedArgument(arg value.Value) parts {
	attrs, t := attributesOf(arg), l.unit.typeOf(arg)
	switch {
	case attrs.byValue != nil && attrs.align <= 8:
		size := l.unit.size(attrs.byValue)
		bytes := l.load(types.NewArray(size, types.I8), place{address: l.scalar(arg), align: 1})
		return l.repack(bytes, limbs(8*int(size)))
	case attrs.byValue != nil, !types.IsArray(t) && !types.IsStruct(t) && bitsOf(t) > 64:
		return l.unsupported("a long double or other 16-byte value among the variable arguments of a call", l.unit.parts(t))
	case types.IsVector(t), types.IsArray(t):
		lanes := l.value(arg)
		return l.repack(lanes, limbs(lanes.bits()))
	}
	return l.value(arg)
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
