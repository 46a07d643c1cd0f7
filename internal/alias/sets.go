package alias

import (
	"encoding/binary"
	"slices"
)

// setID names a set of object IDs. Equal sets have one name, since few differ among very many values.
type setID int32

const empty setID = 0

type setTable struct {
	lists  [][]int
	byKey  map[string]setID
	unions map[[2]setID]setID
}

func newSetTable() *setTable {
	return &setTable{lists: [][]int{nil}, byKey: map[string]setID{"": empty}, unions: map[[2]setID]setID{}}
}

// members returns the IDs in s, in rising order.
func (t *setTable) members(s setID) []int { return t.lists[s] }

// of returns the set of ids, which it keeps.
func (t *setTable) of(ids ...int) setID {
	slices.Sort(ids)
	ids = slices.Compact(ids)
	var key []byte
	for _, id := range ids {
		key = binary.AppendUvarint(key, uint64(id))
	}
	s, ok := t.byKey[string(key)]
	if !ok {
		s = setID(len(t.lists))
		t.lists = append(t.lists, ids)
		t.byKey[string(key)] = s
	}
	return s
}

func (t *setTable) union(a, b setID) setID {
	a, b = min(a, b), max(a, b)
	if a == empty || a == b {
		return b
	}
	s, ok := t.unions[[2]setID{a, b}]
	if !ok {
		s = t.of(slices.Concat(t.lists[a], t.lists[b])...)
		t.unions[[2]setID{a, b}] = s
	}
	return s
}
