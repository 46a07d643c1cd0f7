package frontend

import (
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// builtinCall lowers a call of the C library that has an intrinsic. Clang leaves such calls for
// the sake of errno, for a later pass, or under -ffreestanding.
func (b *builder) builtinCall(name string, args parts, results []ssa.Type) (result parts, ok bool) {
	unary := func(t ssa.Type) bool {
		return len(args) == 1 && args[0].Width == t.Width && slices.Equal(results, []ssa.Type{t})
	}
	switch name {
	case "sqrt", "sqrtf":
		if name == "sqrt" && unary(floating(64)) || name == "sqrtf" && unary(floating(32)) {
			return parts{b.float(op.FSqrt, args[0])}, true
		}
	case "abs", "labs", "llabs", "imaxabs":
		if unary(integer(32)) || unary(integer(64)) {
			return b.magnitude(args), true
		}
	case "memcpy":
		return b.blockCall(ssa.Copy, 0, args, results)
	case "memmove":
		return b.blockCall(ssa.Copy, ssa.MayOverlap, args, results)
	case "memset":
		return b.blockCall(ssa.Fill, 0, args, results)
	}
	return nil, false
}

func (b *builder) blockCall(kind ssa.Kind, flags ssa.Flags, args parts, results []ssa.Type) (result parts, ok bool) {
	if len(args) != 3 || args[0].Type != pointer || !slices.Equal(results, []ssa.Type{pointer}) {
		return nil, false
	}
	from := args[1]
	if kind == ssa.Fill {
		from = b.fit(from, 8, op.ZExt)
	} else if from.Type != pointer {
		return nil, false
	}
	b.emit(ssa.Value{Kind: kind, Args: parts{args[0], from, b.fit(args[2], 64, op.ZExt)}, Align: 1, Flags: flags})
	return args[:1], true
}
