package scalar

import (
	"math/rand/v2"
	"testing"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// machine interprets a graph in the order of its lists.
type machine struct {
	args, values []uint64
	trace        []uint64 // the address and the data of each store, and then the results
}

// windowBits is what the tests' memories see of an address.
const windowBits = 6

func windows(*pssa.Node) pssa.Window { return pssa.Window{Own: true, Bits: windowBits} }

func interpret(g *pssa.Graph, args ...uint64) []uint64 {
	m := machine{args: args, values: make([]uint64, g.NumNodes())}
	m.run(g.Root)
	return append(m.trace, m.read(g.Return.In)...)
}

func (m *machine) read(nodes []*pssa.Node) []uint64 {
	values := make([]uint64, len(nodes))
	for i, n := range nodes {
		values[i] = m.values[n.ID]
	}
	return values
}

func (m *machine) run(r *pssa.Region) {
	for _, n := range r.Nodes {
		var in [3]uint64
		for i, x := range n.In[:min(len(in), len(n.In))] {
			in[i] = m.values[x.ID]
		}
		switch {
		case n.Kind == pssa.Const:
			m.values[n.ID] = n.Imm
		case n.Kind == pssa.Arg:
			m.values[n.ID] = m.args[n.Imm]
		case n.Kind == pssa.Pure:
			m.values[n.ID] = n.Op.Eval(n.Shape(), in[0], in[1], in[2])
		case n.Kind == pssa.Eta:
			m.values[n.ID] = in[0]
		case n.Kind == pssa.Load:
			m.values[n.ID] = in[0] * load(n, offset(n, in[1]))
		case n.Kind == pssa.Store && in[0] == 1:
			m.trace = append(m.trace, offset(n, in[1]), in[2])
		case n.Kind == pssa.Loop && in[0] == 1:
			m.loop(n)
		}
	}
}

func offset(access *pssa.Node, address uint64) uint64 {
	if !access.IsRelative() {
		address -= access.Objects[0].Storage.Address
	}
	return address & op.Mask(windowBits)
}

func load(n *pssa.Node, offset uint64) (value uint64) {
	for i, b := range n.Objects[0].Storage.Init[offset&-uint64(n.Size()):][:n.Size()] {
		value |= uint64(b) << (8 * i)
	}
	return value
}

// mostTrips is more than any generated loop runs. It stops one that a pass has broken.
const mostTrips = 300

func (m *machine) loop(loop *pssa.Node) {
	var mus, entries, nexts []*pssa.Node
	for _, n := range loop.Body.Nodes {
		if n.Kind == pssa.Mu {
			mus, entries, nexts = append(mus, n), append(entries, n.In[0]), append(nexts, n.In[1])
		}
	}
	for trip, from := 0, entries; trip == 0 || trip < mostTrips && m.values[loop.Continue().ID] == 1; trip, from = trip+1, nexts {
		for i, value := range m.read(from) {
			m.values[mus[i].ID] = value
		}
		m.run(loop.Body)
	}
}

func parse(t *testing.T, text string) *pssa.Graph {
	t.Helper()
	g, err := pssa.Parse("test", "pssa 1\ngraph \"f\"\n"+text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// edge returns a number, most often one near a power of two or its negation.
func edge(random *rand.Rand, width uint8) uint64 {
	power, small := uint64(1)<<random.IntN(int(width)), random.Uint64N(4)
	choices := []uint64{small, -small, power, -power, power - 1, power + 1, 1<<(width-1) - small, uint64(width) - small,
		random.Uint64N(20), random.Uint64(), random.Uint64() >> random.IntN(64)}
	return choices[random.IntN(len(choices))] & op.Mask(width)
}
