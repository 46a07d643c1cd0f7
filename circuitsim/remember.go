package circuitsim

import (
	"slices"
	"unsafe"
)

// What the handshakes do in a cycle depends only on their state and on the conditions that they
// read. So a cycle is taped once, as its operations on data with a guard for each condition, and
// replayed whenever its state comes again. If a guard fails, the handshakes run that cycle from its
// start, leave out what was already done, and tape the rest as the guard's alternative.
// Schnarr and Larus speed up a processor simulator in this way (ASPLOS 1998).

// Method says when cycles are remembered. It changes nothing but the speed.
type Method uint8

// The methods.
const (
	Adaptive Method = iota // while that pays
	Never
	Always
)

const (
	// mostRemembered is the number of bytes at which all is forgotten.
	mostRemembered = 64 << 20
	// A replayed cycle earns one credit, and a taped one costs tapingCost. When none is left the
	// handshakes run alone for a pause, which doubles each time and earns a share of its length.
	tapingCost, pauseShare, mostCredit = 6, 2, 1 << 18
	firstPause, longestPause           = 1 << 9, 1 << 18
	// shortestReplay is the number of cycles that pay for looking a state up and putting another back.
	shortestReplay = 8
)

// state is all that the handshakes hold between two cycles.
type state struct {
	key     string
	first   []instr // of its cycle, or nil until that is taped
	resting bool    // the call may be done
}

// trace is a cycle from its start, or from a guard.
type trace struct {
	program  []instr
	next     *state
	activity activity
}

type memo struct {
	states map[string]*state
	bytes  int
	key    []byte

	credit, pause, paused int

	taping   bool
	tape     []instr
	replayed int    // the instructions of the tape that have already run
	tapes    uint64 // how many were begun
}

// do runs a program for the handshakes.
func (s *simulator) do(program []instr) {
	switch {
	case len(program) == 0:
	case s.taping:
		s.tapeProgram(program)
	default:
		execute(program)
	}
}

func (m *memo) tapeProgram(program []instr) {
	execute(program[min(len(program), max(0, m.replayed-len(m.tape))):])
	m.tape = append(m.tape, program...)
}

// decide reads a condition for the handshakes.
func (s *simulator) decide(c *condition) uint64 {
	if s.taping || c.program != nil {
		s.prepare(c)
	}
	return *c.word
}

func (s *simulator) prepare(c *condition) {
	if !s.taping {
		execute(c.program)
	} else if !c.constant && c.tapedIn != s.tapes {
		c.tapedIn = s.tapes
		s.tapeProgram(c.program)
		s.tape = append(s.tape, instr{code: guard, position: int32(len(s.tape)), a: c.word, mask: *c.word})
	}
}

// remembering reports whether to replay so many cycles.
func (s *simulator) remembering(cycles uint64) bool {
	if s.Method != Adaptive {
		return s.Method == Always
	}
	if s.credit > 0 {
		return cycles >= shortestReplay
	}
	if s.paused++; s.paused >= s.pause {
		s.credit, s.pause, s.paused = s.pause/pauseShare, min(2*s.pause, longestPause), 0
	}
	return false
}

// replay runs at least one cycle, and stops at the given one or as soon as the call may be over.
func (s *simulator) replay(until uint64) (stuck bool) {
	at := s.identify()
	held := at // by the units, which replaying leaves alone
	for more := true; more; {
		stop := execute(at.first)
		var t *trace
		if stop != nil && stop.code == end {
			t = stop.link
			s.credit++
		} else {
			s.restore(at)
			t = s.tapeCycle(at, stop)
			held = t.next
			s.credit -= tapingCost
			more = s.credit > 0 || s.Method == Always
		}
		at = t.next
		if stuck = s.endCycle(t.activity); stuck || s.cycle >= until || s.host.err != nil || at.resting && s.drained() {
			break
		}
	}
	if at != held {
		s.restore(at)
	}
	s.credit = min(s.credit, mostCredit)
	return stuck
}

// tapeCycle runs the cycle of a state, which has been replayed up to the failed guard, if there is one.
func (s *simulator) tapeCycle(from *state, failed *instr) *trace {
	s.tape, s.replayed = s.tape[:0], 0
	if failed != nil {
		s.replayed = int(failed.position)
	}
	s.tapes++
	s.taping = true
	s.settle()
	s.clock()
	s.taping = false
	t := &trace{activity: s.activity()}
	t.next = s.identify()
	s.tape = append(s.tape, instr{code: end, link: t})
	t.program = slices.Clone(s.tape[s.replayed:])
	s.bytes += len(t.program)*int(unsafe.Sizeof(instr{})) + int(unsafe.Sizeof(*t))
	switch {
	case failed == nil:
		from.first = t.program
	case t.program[0].a != failed.a || t.program[0].mask == failed.mask:
		panic("circuitsim: a condition changed within a cycle")
	default:
		failed.link = t
	}
	return t
}

// identify returns the state that the units hold.
func (s *simulator) identify() *state {
	s.key = s.encode(s.key[:0])
	if s.bytes > mostRemembered {
		clear(s.states)
		s.bytes = 0
	}
	known := s.states[string(s.key)]
	if known == nil {
		known = &state{key: string(s.key), resting: s.resting((*unit).holdsNothing)}
		s.states[known.key] = known
		s.bytes += len(known.key) + 2*int(unsafe.Sizeof(*known))
	}
	return known
}
