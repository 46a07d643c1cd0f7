package driver

import (
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/kernel"
	"pegasus/pssa"
)

// built names the graph that no pass has touched.
const built = "build"

// Switches returns the names that Options.Disable takes, sorted.
func Switches() []string {
	names := []string{shareUnits}
	for _, p := range passes {
		if !p.required {
			names = append(names, p.name)
		}
		names = append(names, p.parts...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Stages returns the names that Program.Graph takes, at one level or another.
func Stages() []string {
	names := []string{built}
	for _, p := range passes {
		names = append(names, p.name)
	}
	return names
}

// schedule returns the passes that run, up to the one called last. With no name it returns them all.
func schedule(o Options, last string) ([]pass, error) {
	var chosen []pass
	names := []string{built}
	for _, p := range passes {
		if p.from <= o.Level && o.Level <= p.to && !slices.Contains(o.Disable, p.name) {
			chosen, names = append(chosen, p), append(names, p.name)
		}
	}
	if last == "" {
		return chosen, nil
	}
	if end := slices.Index(names, last); end >= 0 {
		return chosen[:end], nil
	}
	return nil, fmt.Errorf("--after: no pass called %q runs at -O%d; choose from %s", last, o.Level, strings.Join(names, ", "))
}

// runPasses returns what the passes leave.
func runPasses(g *pssa.Graph, k *kernel.Kernel, chosen []pass, o Options) *passState {
	s := &passState{graph: g, kernel: k, options: o, disabled: map[string]bool{}, counts: map[string]int{}}
	for _, name := range o.Disable {
		s.disabled[name] = true
	}
	for _, name := range Switches() {
		s.counts[name] = 0
	}
	s.checkAfter(built)
	for _, p := range chosen {
		changes := p.run(s)
		s.counts[p.name] += changes
		s.checkAfter(p.name)
	}
	return s
}

func (s *passState) checkAfter(name string) {
	if !s.options.Check {
		return
	}
	if err := s.graph.Check(); err != nil {
		panic(fmt.Sprintf("after the pass %s: %v", name, err))
	}
}
