package affine

import (
	"encoding/binary"

	"pegasus/pssa"
)

// question is all that an answer about two accesses depends on. Unrolled code asks the same few again and again.
type question struct {
	first, second likeness
	gap           int64        // between the constants of their addresses
	shared, loop  *pssa.Region // they run in one iteration of shared; loop is the one whose iterations are counted, if any
}

// likeness is an access without the constant of its address.
type likeness struct {
	terms  int
	size   uint8
	pred   *pssa.Node
	region *pssa.Region
}

// answer bounds a distance, if the accesses may meet.
type answer struct {
	Interval
	feasible bool
}

// ask returns what solve does, and calls it once for each question.
func (a *Analysis) ask(x, y *pssa.Node, shared, loop *pssa.Region, solve func() (Interval, bool)) (Interval, bool) {
	q := question{a.likeness(x), a.likeness(y), a.Address(y).Const - a.Address(x).Const, shared, loop}
	known, ok := a.answers[q]
	if !ok {
		known.Interval, known.feasible = solve()
		a.answers[q] = known
	}
	return known.Interval, known.feasible
}

func (a *Analysis) likeness(access *pssa.Node) likeness {
	terms, ok := a.terms[access]
	if !ok {
		key := a.Address(access).key()
		for _, v := range a.wrapping(access) {
			key = binary.AppendUvarint(append(key, 0), uint64(v)) // no term has the number 0
		}
		if terms, ok = a.termKeys[string(key)]; !ok {
			terms = len(a.termKeys)
			a.termKeys[string(key)] = terms
		}
		a.terms[access] = terms
	}
	return likeness{terms, access.Size(), access.Pred(), access.Region}
}

// key returns bytes that tell the terms of s from any others.
func (s Sum) key() (key []byte) {
	for _, t := range s.Terms {
		key = binary.AppendVarint(key, t.Times)
		for _, v := range t.Product {
			key = binary.AppendUvarint(key, uint64(v))
		}
	}
	return key
}
