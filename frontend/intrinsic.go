package frontend

import (
	"regexp"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

const foreignVariadic = "a variadic function compiled for another system than Linux on x86-64 or AArch64"

// typeSuffixes are the types in the name of an overloaded intrinsic.
var typeSuffixes = regexp.MustCompile(`\.(nx)?(v\d+)?(i|f|bf|p|ppcf)\d.*$`)

func (l *lowerer) intrinsic(fullName string, inst *ir.InstCall) parts {
	name := typeSuffixes.ReplaceAllString(strings.TrimPrefix(fullName, "llvm."), "")
	if result, ok := l.memoryIntrinsic(name, inst); ok {
		return result
	}
	if result, ok := l.compilerIntrinsic(name, inst); ok {
		return result
	}
	// Taking or copying a sign works on any floating type.
	if what := l.softFloat(inst, inst.Args); what != "" && name != "fabs" && name != "copysign" {
		return l.refuse(what, inst)
	}
	if kind, ok := strings.CutPrefix(name, "vector.reduce."); ok && l.reducer(kind) != nil {
		return l.reduce(l.reducer(kind), inst.Args)
	}
	f := l.laneIntrinsic(name, inst.Type())
	if f == nil {
		return l.refuse("the compiler built-in llvm."+name, inst)
	}
	return l.byMember(inst.Type(), l.lanewise(f, inst.Args...))
}

func (l *lowerer) laneIntrinsic(name string, result types.Type) laneFunc {
	if s, ok := map[string]signedness{"scmp": signed, "ucmp": unsigned}[name]; ok {
		return func(a []parts) parts { return l.threeWay(s, a[0], a[1], bitsOf(laneType(result))) }
	}
	if f := l.integerIntrinsic(name); f != nil {
		return f
	}
	return l.floatIntrinsic(name, result)
}

// byMember reorders a pair of vectors, which lanewise gives as one pair for each lane.
func (l *lowerer) byMember(t types.Type, p parts) parts {
	pair, ok := t.(*types.StructType)
	if !ok || !types.IsVector(pair.Fields[0]) {
		return p
	}
	n, m := len(l.unit.parts(laneType(pair.Fields[0]))), len(l.unit.parts(laneType(pair.Fields[1])))
	var first, second parts
	for lane := range slices.Chunk(p, n+m) {
		first, second = append(first, lane[:n]...), append(second, lane[n:]...)
	}
	return append(first, second...)
}

func (l *lowerer) memoryIntrinsic(name string, inst *ir.InstCall) (result parts, ok bool) {
	switch name {
	case "memcpy", "memcpy.inline":
		// LLVM lets the two be the very same bytes, as in s = s, but not overlap otherwise.
		l.blockAccess(ssa.Copy, 0, inst.Args)
	case "memmove":
		l.blockAccess(ssa.Copy, ssa.MayOverlap, inst.Args)
	case "memset", "memset.inline":
		l.blockAccess(ssa.Fill, 0, inst.Args)
	case "masked.load", "masked.gather", "masked.store", "masked.scatter":
		result = l.masked(inst.Args, types.IsVoid(inst.Type()))
	case "load.relative":
		table := l.scalar(inst.Args[0])
		entry := l.advance(table, l.fit(l.scalar(inst.Args[1]), 64, op.SExt), 0)
		distance := l.access(ssa.Load, integer(32), place{address: entry, align: 4})
		result = parts{l.pure(op.Add, pointer, 0, table, l.fit(distance, 64, op.SExt))}
	case "ptrmask":
		result = l.lanewise(func(a []parts) parts { return parts{l.pure(op.And, pointer, 0, a[0][0], a[1][0])} }, inst.Args...)
	case "va_start", "va_end", "va_copy", "stacksave", "stackrestore":
		if name == "va_start" && l.unit.processor() == ssa.OtherProcessor {
			return l.refuse(foreignVariadic, inst), true
		}
		result = l.libraryCall("llvm."+name, slices.Concat(each(inst.Args, l.value)...), l.unit.parts(inst.Type()))
	default:
		return nil, false
	}
	return result, true
}

// compilerIntrinsic lowers those that inform or question the compiler.
func (l *lowerer) compilerIntrinsic(name string, inst *ir.InstCall) (result parts, ok bool) {
	answer := func(n uint64) parts { return parts{l.literal(l.unit.parts(inst.Type())[0], n)} }
	switch name {
	case "expect", "expect.with.probability", "threadlocal.address", "annotation", "ptr.annotation",
		"launder.invariant.group", "strip.invariant.group", "ssa.copy", "arithmetic.fence", "canonicalize":
		return l.value(inst.Args[0]), true
	case "is.constant":
		if _, known := smallConstant(inst.Args[0]); known {
			return answer(1), true
		}
		return answer(0), true
	case "objectsize":
		if wantsMinimum, _ := smallConstant(inst.Args[1]); wantsMinimum != 0 {
			return answer(0), true
		}
		return answer(op.Mask(64)), true
	case "flt.rounds", "get.rounding":
		return answer(1), true // to nearest
	case "invariant.start", "invariant.end":
		return l.zeros(l.unit.parts(inst.Type())), true
	case "trap", "debugtrap", "ubsantrap":
		return l.libraryCall("abort", nil, nil), true
	case "vector.reverse", "experimental.vector.reverse":
		lanes := l.lanes(inst.Args[0])
		slices.Reverse(lanes)
		return slices.Concat(lanes...), true
	}
	return nil, false
}
