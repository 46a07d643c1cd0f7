package spelling

import (
	"strconv"

	"pegasus/internal/ssa"
)

// Signature returns the C types of a function, as far as they are known.
func (m *Metadata) Signature(function Ref) (s ssa.Signature) {
	types := m.node(Ref(m.node(Ref(m.node(function).fields["type"])).fields["types"])).items
	for i, t := range types {
		if i == 0 {
			s.Result = m.number(Ref(t), 1)
		} else {
			s.Params = append(s.Params, m.number(Ref(t), 1))
		}
	}
	return s
}

// Element returns the C type of a global variable or of its elements, if that is a known number.
func (m *Metadata) Element(variable Ref) ssa.Number {
	return m.number(Ref(m.subject(variable).fields["type"]), 0)
}

// number looks through typedefs, qualifiers, enumerations, arrays and some pointers.
func (m *Metadata) number(ref Ref, mostPointers int) ssa.Number {
	const deepest = 64 // a damaged file may hold a cycle
	n, pointers := m.node(ref), 0
	for i := 0; i < deepest && n.fields["baseType"] != ""; i++ {
		if n.fields["tag"] == "DW_TAG_pointer_type" {
			pointers++
		}
		n = m.node(Ref(n.fields["baseType"]))
	}
	width, _ := strconv.Atoi(n.fields["size"])
	if n.kind != "!DIBasicType" || pointers > mostPointers || width != 8 && width != 16 && width != 32 && width != 64 {
		return ssa.Number{}
	}
	switch n.fields["encoding"] {
	case "DW_ATE_signed", "DW_ATE_signed_char":
		return ssa.Number{Width: uint8(width)}
	case "DW_ATE_unsigned", "DW_ATE_unsigned_char":
		return ssa.Number{Width: uint8(width), Unsigned: true}
	case "DW_ATE_boolean":
		return ssa.Number{Width: 1, Unsigned: true}
	case "DW_ATE_float":
		if width >= 32 {
			return ssa.Number{Width: uint8(width), Float: true}
		}
	}
	return ssa.Number{}
}
