package circuitsim

import (
	"cmp"

	"pegasus/internal/circuit"
	"pegasus/internal/record"
)

// hostPort is the port to the host, and the test bench behind it, which takes each word a cycle after it is offered.
type hostPort struct {
	replay *record.Host
	phase  hostPhase
	answer uint64
	err    error
}

type hostPhase uint8

const (
	hostIdle     hostPhase = iota
	hostDraining           // a call waits for the load-store queue
	hostOffered
	hostReady
)

// hostGrants moves the port on by a cycle. Tokens let only one store ask at a time.
func (s *simulator) hostGrants(u *unit) bool {
	switch h := &s.host; {
	case u.kind == circuit.Load:
		return true
	case h.phase == hostReady:
		h.phase = hostIdle
		return true
	case h.phase == hostIdle && !u.source.Fenced:
		h.phase = hostReady
	case h.phase != hostDraining || s.queue == nil || s.decide(&s.queue.empty) != 0:
		h.phase++
	}
	return false
}

// passing hands the host a word: an argument, or the number of the function to call.
func (h *hostPort) passing(word *uint64, calls bool) []instr {
	if !calls {
		return doing(func() { h.replay.Argument(*word) })
	}
	return doing(func() {
		answer, err := h.replay.Call(*word)
		h.answer, h.err = answer, cmp.Or(h.err, err)
	})
}
