package frontend

import (
	"errors"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"

	"pegasus/internal/ssa"
)

// Bounds on what a file may ask for.
const (
	maxObjectSize  = 1 << 40
	maxIntegerBits = 1 << 12
	maxParts       = 1 << 16 // of one value
)

// A layout gives the sizes and offsets of a file's types, in bytes.
type layout struct {
	wideAlign uint64 // of integers over 64 bits, the one thing in which the targets differ
	structs   map[*types.StructType]*structLayout
}

type structLayout struct {
	size, align uint64
	offsets     []uint64
}

func parseLayout(text string) (*layout, error) {
	l := &layout{wideAlign: 8, structs: map[*types.StructType]*structLayout{}}
	for spec := range strings.SplitSeq(text, "-") {
		name, rest, _ := strings.Cut(spec, ":")
		first, _, _ := strings.Cut(rest, ":")
		n, _ := strconv.ParseUint(first, 10, 16)
		switch {
		case name == "E":
			return nil, errors.New("the target is big-endian")
		case (name == "p" || name == "p0") && n != 64:
			return nil, errors.New("the target's pointers do not have 64 bits")
		case name == "i128" && n == 128:
			l.wideAlign = 16
		}
	}
	return l, nil
}

// containsItself reports whether a walk through the members of t would not end. finished holds
// false for the types on the path so far.
func containsItself(t types.Type, finished map[types.Type]bool) bool {
	if done, seen := finished[t]; seen {
		return !done
	}
	finished[t] = false
	var inner []types.Type
	switch t := t.(type) {
	case *types.StructType:
		inner = t.Fields
	case *types.ArrayType:
		inner = []types.Type{t.ElemType}
	case *types.VectorType:
		inner = []types.Type{t.ElemType}
	}
	found := slices.ContainsFunc(inner, func(t types.Type) bool { return containsItself(t, finished) })
	finished[t] = true
	return found
}

// size is the distance between the elements of an array of t.
func (l *layout) size(t types.Type) uint64 {
	switch t := t.(type) {
	case *types.StructType:
		return l.structure(t).size
	case *types.ArrayType:
		high, size := bits.Mul64(t.Len, l.size(t.ElemType))
		if high != 0 || size > maxObjectSize {
			fail("an array of %d elements is too large", t.Len)
		}
		return size
	}
	return alignUp(bytesFor(bitsOf(t)), l.align(t))
}

func (l *layout) align(t types.Type) uint64 {
	switch t := t.(type) {
	case *types.StructType:
		return l.structure(t).align
	case *types.ArrayType:
		return l.align(t.ElemType)
	case *types.IntType:
		if t.BitSize > 64 {
			return l.wideAlign
		}
	}
	return 1 << bits.Len64(bytesFor(bitsOf(t))-1)
}

func (l *layout) structure(t *types.StructType) *structLayout {
	if s, ok := l.structs[t]; ok {
		return s
	}
	s := &structLayout{align: 1}
	for _, field := range t.Fields {
		if !t.Packed {
			s.align = max(s.align, l.align(field))
			s.size = alignUp(s.size, l.align(field))
		}
		s.offsets = append(s.offsets, s.size)
		s.size += l.size(field)
	}
	s.size = alignUp(s.size, s.align)
	l.structs[t] = s
	return s
}

// member returns the type and the offset of member i of a struct or an array, or lane i of a vector.
func (l *layout) member(t types.Type, i uint64) (types.Type, uint64) {
	switch t := t.(type) {
	case *types.StructType:
		return t.Fields[i], l.structure(t).offsets[i]
	case *types.ArrayType:
		return t.ElemType, i * l.size(t.ElemType)
	case *types.VectorType:
		return t.ElemType, i * bytesFor(bitsOf(t.ElemType))
	}
	panic(failf("the type %s has no members", t))
}

// members counts the members of a type that is accessed member by member, and reports whether t is one.
// The lanes of a vector are not if they share bytes.
func members(t types.Type) (uint64, bool) {
	switch t := t.(type) {
	case *types.StructType:
		return uint64(len(t.Fields)), true
	case *types.ArrayType:
		return t.Len, true
	case *types.VectorType:
		return t.Len, bitsOf(t.ElemType)%8 == 0
	}
	return 0, false
}

// parts returns the types of the SSA values that make up a value of type t, lowest first.
func (l *layout) parts(t types.Type) []ssa.Type {
	count, composite := members(t)
	if !composite && !types.IsVector(t) {
		return scalarParts(t)
	}
	var parts []ssa.Type
	for i := range count {
		member, _ := l.member(t, i)
		if parts = append(parts, l.parts(member)...); len(parts) > maxParts || count > maxParts {
			fail("a value of type %s is too large to hold outside memory", t)
		}
	}
	return parts
}

func scalarParts(t types.Type) []ssa.Type {
	switch {
	case types.IsVoid(t):
		return nil
	case types.IsPointer(t):
		return []ssa.Type{pointer}
	case isHardwareFloat(t):
		return []ssa.Type{{Width: uint8(bitsOf(t)), Class: ssa.Float}}
	}
	return limbs(bitsOf(t))
}

var pointer = ssa.Type{Width: 64, Class: ssa.Pointer}

func integer(width uint8) ssa.Type { return ssa.Type{Width: width} }

// limbs cuts an integer into parts of 64 bits and one for the rest.
func limbs(width int) []ssa.Type {
	var parts []ssa.Type
	for ; width > 0; width -= 64 {
		parts = append(parts, integer(uint8(min(width, 64))))
	}
	return parts
}

var floatBits = map[types.FloatKind]int{
	types.FloatKindHalf: 16, types.FloatKindFloat: 32, types.FloatKindDouble: 64,
	types.FloatKindX86_FP80: 80, types.FloatKindFP128: 128, types.FloatKindPPC_FP128: 128,
}

// bitsOf returns the width of a scalar or a vector.
func bitsOf(t types.Type) int {
	switch t := t.(type) {
	case *types.IntType:
		if t.BitSize > 0 && t.BitSize <= maxIntegerBits {
			return int(t.BitSize)
		}
	case *types.FloatType:
		return floatBits[t.Kind]
	case *types.PointerType:
		return 64
	case *types.VectorType:
		if !t.Scalable && t.Len > 0 && t.Len <= maxParts && !types.IsVector(t.ElemType) {
			return int(t.Len) * bitsOf(t.ElemType)
		}
	}
	panic(failf("values of type %s are not supported", t))
}

func isHardwareFloat(t types.Type) bool {
	return types.IsFloat(t) && (bitsOf(t) == 32 || bitsOf(t) == 64)
}

// laneType returns the type of a vector's lanes. A scalar is its own only lane.
func laneType(t types.Type) types.Type {
	if v, ok := t.(*types.VectorType); ok {
		return v.ElemType
	}
	return t
}

func bytesFor(width int) uint64 { return uint64(width+7) / 8 }

func alignUp(n, align uint64) uint64 { return (n + align - 1) / align * align }
