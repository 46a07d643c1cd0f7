package profile

import (
	"pegasus/internal/circuit"
	"pegasus/internal/record"
)

// Run is what advice must know of a run.
type Run struct {
	record.Counts
	Calls   int
	Options circuit.Options
	Level   int
}

func (s *Sampler) advise(run Run, p *Profile) []Hint { return nil }
