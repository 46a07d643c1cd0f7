package driver

import (
	"encoding/json"
	"fmt"
	"strings"

	"pegasus/internal/profile"
	"pegasus/internal/record"
	"pegasus/pssa"
)

// reportFormat rises when a key of the report is removed or changes its meaning.
const reportFormat = 1

// Report holds the figures of a run. Counts are summed over all calls, and cover the circuit only.
type Report struct {
	Format  int            `json:"format"`
	Top     string         `json:"top"`
	Engine  string         `json:"engine"`
	Status  int            `json:"status"` // the program's
	Calls   int            `json:"calls"`
	Cycles  uint64         `json:"cycles"`
	Loads   uint64         `json:"loads"`
	Stores  uint64         `json:"stores"`
	Static  Static         `json:"static"`
	Passes  map[string]int `json:"passes"`
	L1      record.Traffic `json:"l1"`
	L2      record.Traffic `json:"l2"`
	TLB     record.Traffic `json:"tlb"`
	Seconds Seconds        `json:"seconds,omitzero"`

	Interrupted bool `json:"interrupted,omitempty"` // the figures cover only a part of the run

	*profile.Profile // nil unless RunOptions asked for it
}

// Static is the size of the graph.
type Static struct {
	Nodes           int `json:"nodes"`
	Loads           int `json:"loads"`
	Stores          int `json:"stores"`
	TokenEdges      int `json:"token_edges"`
	TokenGenerators int `json:"token_generators"`
	AddressChecks   int `json:"address_checks"`
}

// Seconds is the time that the tool took.
type Seconds struct {
	Compile  float64 `json:"compile"`
	Simulate float64 `json:"simulate"` // the engine alone, without its build
}

func measure(g *pssa.Graph) Static {
	var s Static
	for n := range g.Root.All() {
		s.Nodes++
		s.TokenEdges += len(n.After)
		switch n.Kind {
		case pssa.Load:
			s.Loads++
		case pssa.Store:
			s.Stores++
		case pssa.Generator:
			s.TokenGenerators++
		case pssa.Check:
			s.AddressChecks++
		default:
		}
	}
	return s
}

// profile returns the table of loops: what the sampler saw, or with none what the schedule knows.
func (c *Circuit) profile(sampler *profile.Sampler, counts record.Counts, calls int) *profile.Profile {
	if sampler == nil {
		return profile.Static(c.netlist)
	}
	o := c.options
	return sampler.Result(profile.Run{Counts: counts, Calls: calls, Options: o.circuit(), Level: int(o.Level)})
}

// LoopTable returns the loops that matter most and what limits them, if the run was asked for that.
func (r Report) LoopTable() string {
	if r.Profile == nil {
		return ""
	}
	return r.Table()
}

// JSON returns the report as the text of a file.
func (r Report) JSON() ([]byte, error) { return jsonFile(r) }

func jsonFile[T Report | Comparison](figures T) ([]byte, error) {
	text, err := json.MarshalIndent(figures, "", "  ")
	return append(text, '\n'), err
}

// Summary returns the main figures, in a line or two.
func (r Report) Summary() string {
	var s strings.Builder
	if r.Interrupted {
		s.WriteString("interrupted; so far, ")
	}
	fmt.Fprintf(&s, "%s: %s in %s, %s, %s (engine %s)\n", r.Top, plural(uint64(r.Calls), "call"),
		plural(r.Cycles, "cycle"), plural(r.Loads, "load"), plural(r.Stores, "store"), r.Engine)
	if r.L1.Accesses > 0 {
		fmt.Fprintf(&s, "misses: L1 %d of %d, L2 %d of %d, TLB %d of %d\n",
			r.L1.Misses, r.L1.Accesses, r.L2.Misses, r.L2.Accesses, r.TLB.Misses, r.TLB.Accesses)
	}
	return s.String()
}

func plural(count uint64, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
