package alias

import (
	"encoding/binary"
	"slices"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// solver grows the sets of objects that values and memory may point into, until nothing changes.
// In its sets, Outside stands for every exposed object.
type solver struct {
	*world
	sets    *setTable
	outside setID
	points  []setID   // by value ID
	reads   []setID   // by value ID: the objects whose contents a load already watches
	memory  []*memory // by object ID
	users   [][]*ssa.Value
	queue   []*ssa.Value
	queued  []bool
}

// memory is the contents of an object. All exposed objects that can be written share one.
type memory struct {
	points  setID
	readers []*ssa.Value
}

func solve(w *world, f *ssa.Func) *solver {
	n := f.NumValues()
	s := &solver{
		world: w, sets: newSetTable(), users: usersOf(f),
		points: make([]setID, n), reads: make([]setID, n), queued: make([]bool, n),
	}
	s.outside = s.sets.of(w.exposed[0].ID)
	s.initialiseMemory()
	for _, param := range f.Params {
		s.points[param.ID] = s.outside // even an integer may be an address
		if o := w.arguments[param]; o != nil {
			s.points[param.ID] = s.sets.of(o.ID)
		}
	}
	for _, b := range f.Blocks {
		s.enqueue(b.Values)
	}
	for len(s.queue) > 0 {
		v := s.queue[0]
		s.queue, s.queued[v.ID] = s.queue[1:], false
		if v.Kind == ssa.Store && v.Has(ssa.Host) {
			s.hostCall(v)
		} else if v.Kind == ssa.Store {
			s.put(s.points[v.Args[0].ID], s.points[v.Args[1].ID])
		} else if grown := s.sets.union(s.points[v.ID], s.evaluate(v)); grown != s.points[v.ID] {
			s.points[v.ID] = grown
			s.enqueue(s.users[v.ID])
		}
	}
	return s
}

func (s *solver) initialiseMemory() {
	s.memory = make([]*memory, len(s.objects))
	for i, o := range s.objects {
		s.memory[i] = &memory{points: s.outside}
		if o.Storage != nil && s.startsInitialised(o.Storage) {
			var ids []int
			for _, g := range o.Storage.Refs {
				ids = append(ids, s.globals[g].ID)
			}
			if holdsBareAddress(o.Storage) {
				ids = append(ids, s.exposed[0].ID)
			}
			s.memory[i].points = s.sets.of(ids...)
		}
	}
	// What an exposed constant points to is exposed too, so a load through Outside misses nothing.
	for _, o := range s.exposed {
		if !o.Constant {
			s.memory[o.ID] = s.memory[s.exposed[0].ID]
		}
	}
}

// mayBeAddress reports whether a plain number may point outside, into the heap or at a device.
func mayBeAddress(n uint64) bool { return n >= ssa.FuncBase && n < 1<<32 }

// holdsBareAddress reports whether g starts with an address past all globals, as malloc's cursor does.
func holdsBareAddress(g *ssa.Global) bool {
	for chunk := range slices.Chunk(g.Init, 8) {
		var word [8]byte
		copy(word[:], chunk)
		if n := binary.LittleEndian.Uint64(word[:]); g.Align >= 8 && n >= ssa.HeapBase && mayBeAddress(n) {
			return true
		}
	}
	return false
}

func (s *solver) enqueue(values []*ssa.Value) {
	for _, v := range values {
		if !s.queued[v.ID] {
			s.queued[v.ID] = true
			s.queue = append(s.queue, v)
		}
	}
}

// targets returns what an access may touch. An address that derives from no object can only be outside.
func (s *solver) targets(access *ssa.Value) setID {
	if set := s.points[access.Args[0].ID]; set != empty {
		return set
	}
	return s.outside
}

func (s *solver) evaluate(v *ssa.Value) setID {
	operands := v.Args
	switch {
	case v.Kind == ssa.Const && v.Width == 64 && mayBeAddress(v.Imm):
		return s.outside
	case v.Kind == ssa.GlobalAddr:
		return s.sets.of(s.globals[v.Global].ID)
	case v.Has(ssa.Host):
		return s.hostResult(v)
	case v.Kind == ssa.Load:
		return s.contents(v, s.points[v.Args[0].ID])
	case isComparison(v), isDistance(v):
		return empty
	case isOffset(v) && v.Args[0].Kind != ssa.Const:
		operands = v.Args[:1]
	case isPure(v, op.Select):
		operands = v.Args[1:]
	case v.Kind == ssa.Pure && !isOffset(v):
		operands = slices.DeleteFunc(slices.Clone(v.Args), func(arg *ssa.Value) bool { return arg.Kind == ssa.Const })
	}
	set := empty
	for _, arg := range operands {
		set = s.sets.union(set, s.points[arg.ID])
	}
	return set
}

// contents returns what the objects in from point into, and has v watch them.
func (s *solver) contents(v *ssa.Value, from setID) setID {
	set := empty
	watched := s.sets.members(s.reads[v.ID])
	for _, id := range s.sets.members(from) {
		m := s.memory[id]
		if len(watched) > 0 && watched[0] == id {
			watched = watched[1:]
		} else {
			m.readers = append(m.readers, v)
		}
		set = s.sets.union(set, m.points)
	}
	s.reads[v.ID] = from
	return set
}

// put lets the objects in to point into those in data.
func (s *solver) put(to, data setID) {
	for _, id := range s.sets.members(to) {
		m := s.memory[id]
		if grown := s.sets.union(m.points, data); grown != m.points && !s.objects[id].Constant {
			m.points = grown
			s.enqueue(m.readers)
		}
	}
}

// markEscapes finds the locals whose addresses reach memory that other code can read.
func (s *solver) markEscapes() {
	var visible []*Object
	for _, o := range s.objects {
		if o.Kind != Local && o.Kind != Mailbox && (o.Kind != Global || !s.closed) {
			visible = append(visible, o)
		}
	}
	seen := map[setID]bool{}
	for i := 0; i < len(visible); i++ {
		set := s.memory[visible[i].ID].points
		if seen[set] {
			continue
		}
		seen[set] = true
		for _, id := range s.sets.members(set) {
			o := s.objects[id]
			o.Escapes = o.Kind == Local
			visible = append(visible, o)
		}
	}
}

// isDistance reports whether v subtracts two pointers with one base, which leaves a plain number.
func isDistance(v *ssa.Value) bool {
	if !isPure(v, op.Sub) || v.Width != 64 {
		return false
	}
	base := soleBase(v.Args[1])
	return base != nil && (base.Kind == ssa.GlobalAddr || base.Kind == ssa.Param) && base == soleBase(v.Args[0])
}

// soleBase returns the value from which v derives by offsets and choices alone, or nil.
func soleBase(v *ssa.Value) *ssa.Value {
	const effort = 64
	var base *ssa.Value
	seen := map[*ssa.Value]bool{}
	for work := []*ssa.Value{v}; len(work) > 0; work = work[1:] {
		switch v := work[0]; {
		case seen[v]:
		case len(seen) > effort || len(v.Args) > effort:
			return nil
		case isOffset(v):
			work = append(work, v.Args[0])
		case isPure(v, op.Select):
			work = append(work, v.Args[1:]...)
		case v.Kind == ssa.Phi:
			work = append(work, v.Args...)
		case base != nil:
			return nil
		default:
			base = v
		}
		seen[work[0]] = true
	}
	return base
}
