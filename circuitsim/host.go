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
	case h.phase != hostDraining || s.queue == nil || s.queue.Empty():
		h.phase++
	}
	return false
}

func (s *simulator) performOnHost(u *unit) {
	switch h := &s.host; {
	case u.kind == circuit.Load:
	case u.source.Fenced:
		answer, err := h.replay.Call(s.values[u.data[2]])
		h.answer, h.err = answer, cmp.Or(h.err, err)
	default:
		h.replay.Argument(s.values[u.data[2]])
	}
	s.issue(u, present, s.host.answer)
}
