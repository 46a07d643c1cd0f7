// Package nest restructures affine loop nests for locality, reuse and short recurrences.
//
// It reads neighbouring loops out of the graph as a tree of loops with bounds B*i + b >= 0 and statements
// with accesses F*i + f, searches for a quicker tree, and writes that back. What it must assume of sizes and
// of overlap is tested at run time, and the loops as written run if the test fails. No operation is
// reassociated, so results keep every bit.
package nest

import (
	"math/rand/v2"
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/alias"
	"pegasus/internal/machine"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// Transformation names one of them.
type Transformation string

// The transformations.
const (
	Interchange Transformation = "interchange"
	Skew        Transformation = "skew"
	Tile        Transformation = "tile"
	Fuse        Transformation = "fuse"
	Fission     Transformation = "fission"
	Reverse     Transformation = "reverse"
	Peel        Transformation = "peel"
	Normalize   Transformation = "normalize"
	Unswitch    Transformation = "unswitch"
	Pack        Transformation = "pack"
	Expand      Transformation = "expand"
	Version     Transformation = "version" // a test at run time, with the loops as written for when it fails
)

// All lists the transformations.
var All = []Transformation{Interchange, Skew, Tile, Fuse, Fission, Reverse, Peel, Normalize, Unswitch, Pack, Expand, Version}

// Options say what may be done, and for what machine.
type Options struct {
	Chosen  []Transformation
	Machine machine.Machine
	Cached  bool
	Lanes   int // that loops will get. Those that run only if a test fails keep one
	Latency func(*pssa.Node) float64
	Windows func(access *pssa.Node) pssa.Window
	// Place gives an address to a new local of the circuit.
	Place func(name string, at source.Pos, size uint64) *ssa.Global
	// Explain, if set, is told of each nest.
	Explain func(Explanation)
	// Force, if not 0, is the seed of a random choice among the legal transformations, whatever they cost. It is for tests.
	Force uint64
}

// Run restructures the nests of g, and returns how often it made each transformation. It leaves the token edges to be built again.
func Run(g *pssa.Graph, o Options) map[Transformation]int {
	p := &program{Options: o, g: g, a: affine.New(), counts: map[Transformation]int{}, spare: int64(o.Machine.Chip.RAM)}
	p.latencies = map[*pssa.Node]float64{}
	if o.Force != 0 {
		p.random = rand.New(rand.NewPCG(o.Force, 0))
	}
	p.survey()
	p.search(g.Root)
	for _, write := range p.writes {
		write()
	}
	if len(p.writes) > 0 {
		g.Simplify()
	}
	return p.counts
}

// program is what the nests of a graph share.
type program struct {
	Options
	g         *pssa.Graph
	a         *affine.Analysis
	random    *rand.Rand
	counts    map[Transformation]int
	spare     int64 // the chip's RAM that is left
	objects   int
	latencies map[*pssa.Node]float64
	writes    []func() // wait until all nests have been read
}

func (p *program) latencyOf(x *pssa.Node) float64 {
	if _, ok := p.latencies[x]; !ok {
		p.latencies[x] = p.Latency(x)
	}
	return p.latencies[x]
}

func (p *program) survey() {
	seen := map[*alias.Object]bool{}
	for x := range p.g.Root.All() {
		for _, o := range x.Objects {
			if !seen[o] && o.Kind == alias.Local && p.Windows(x).OnChip {
				p.spare -= roundUp(int64(o.Storage.Size))
			}
			seen[o], p.objects = true, max(p.objects, o.ID+1)
		}
	}
}

// nest is neighbouring loops of one region.
type nest struct {
	*program
	region *pssa.Region
	loops  []*pssa.Node

	tree     []*item
	written  []*item // all its loops
	results  []result
	facts    []sum // hold wherever the new tree runs
	assumed  []sum // those of them that the test checks
	overlaps [][2]*array
	extents  map[*array]extent
	likely   map[variable]float64
	names    map[variable]string

	current       []*item
	done, refused steps
	effort        int
	models        map[*item]*model
	gaps          map[gapKey]gap
}

// result is a value that leaves the nest.
type result struct {
	eta      *pssa.Node
	register *array
}

func (n *nest) room() int64 { return n.spare - ownBytes(n.current) }

func (p *program) newNest(r *pssa.Region, loops []*pssa.Node) *nest {
	return &nest{program: p, region: r, loops: loops, facts: slices.Clip(p.a.Around(r)), extents: map[*array]extent{},
		models: map[*item]*model{}, gaps: map[gapKey]gap{},
		likely: map[variable]float64{}, names: map[variable]string{}}
}

// search takes the longest runs of affine loops in a region, and looks inside the other loops.
func (p *program) search(r *pssa.Region) {
	var run []*pssa.Node
	waits := pssa.NewWaits(r)
	for _, x := range r.Effects() {
		var refused *refusal
		if x.Kind == pssa.Loop {
			refused = p.newNest(r, nil).vet(x)
		}
		if x.Kind != pssa.Loop || refused != nil || accessesIn(run)+len(x.Accesses()) > mostAccesses || len(run) == mostNeighbours ||
			usesAny(waits, x, run) {
			p.restructure(r, run)
			run = nil
		}
		if refused != nil {
			p.leave(x, refused)
		} else if x.Kind == pssa.Loop {
			run = append(run, x)
		}
	}
	p.restructure(r, run)
}

func accessesIn(loops []*pssa.Node) (count int) {
	for _, loop := range loops {
		count += len(loop.Accesses())
	}
	return count
}

// usesAny reports whether a loop needs a value that one of the others gives.
func usesAny(waits *pssa.Waits, loop *pssa.Node, others []*pssa.Node) bool {
	seen := map[*pssa.Node]bool{}
	var uses func(x *pssa.Node) bool
	uses = func(x *pssa.Node) bool {
		if seen[x] || x.IsEffect() {
			return slices.Contains(others, x)
		}
		seen[x] = true
		return slices.ContainsFunc(waits.Operands(x), uses)
	}
	return len(others) > 0 && slices.ContainsFunc(waits.Operands(loop), uses)
}

func (p *program) leave(loop *pssa.Node, why *refusal) {
	if p.Explain != nil {
		p.Explain(Explanation{At: loop.Pos, Result: []Note{{why.at, "left as it is: " + why.reason}}})
	}
	p.search(loop.Body)
}

// leastTestedGain is the share of its cycles that a nest must save to be worth building twice.
const leastTestedGain = 0.15

func (p *program) restructure(r *pssa.Region, loops []*pssa.Node) {
	if len(loops) == 0 {
		return
	}
	n := p.newNest(r, loops)
	refused := n.read()
	tested := len(n.overlaps)+len(n.assumed) > 0
	if refused == nil && tested && (!n.allows(Version) || !n.testable()) {
		refused = &refusal{loops[0].Pos, "its arrays may overlap or its rows overflow, and that cannot be tested before it runs"}
		if !n.allows(Version) {
			refused.reason = "its arrays may overlap or its rows overflow, and version is disabled"
		}
	}
	switch {
	case refused != nil && len(loops) > 1:
		for i := range loops {
			p.restructure(r, loops[i:i+1])
		}
		return
	case refused != nil:
		p.leave(loops[0], refused)
		return
	}
	n.guessSizes()
	written, tree := n.estimate(nil, n.tree, true), n.improve()
	before, after, gain := written.cycles, n.estimate(nil, tree, false).scaledTo(written), leastGain/2
	if tested {
		n.done, gain = append(n.done, step{Version, loops[0].Pos, "the loops as written run if the test fails"}), leastTestedGain
		if p.Lanes > 1 && len(n.overlaps) > 0 { // lanes that may overlap would run in order
			gain = -leastGain
		}
	}
	if len(n.done) == 0 || !emittable(tree) || p.random == nil && after > before*(1-gain) {
		tree = nil
	} else {
		p.spare -= ownBytes(tree)
		p.writes = append(p.writes, func() { n.write(tree) })
		for _, s := range n.done {
			p.counts[s.name]++
		}
	}
	if p.Explain != nil {
		p.Explain(n.explain(tree, before, after))
	}
}
