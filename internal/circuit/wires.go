package circuit

import (
	"fmt"
	"slices"

	"pegasus/internal/arith"
	"pegasus/internal/source"
)

// wire is a vertex of the timing graph: a signal, or the valid or the ready of a handshake.
type wire struct {
	from, to []arc
	// launch is when a register or a pin drives it, and capture is the logic from it to a register or
	// a pin. Either may be never.
	launch, capture arith.Picos
	pos             source.Pos
	site            site
	backward        bool // it is a ready signal
	junction        bool // it only gathers others, with no delay

	arrival, departure memo
}

type arc struct {
	wire  *wire
	delay arith.Picos
}

// memo is a longest path. If it is known, so are those of the wires that it was found from.
type memo struct {
	known, sought bool
	delay         arith.Picos
	next          *wire // the one before, on an arrival
}

func (w *wire) forgetArrival() {
	if w.arrival.known {
		w.arrival.known = false
		for _, a := range w.to {
			a.wire.forgetArrival()
		}
	}
}

func (w *wire) forgetDeparture() {
	if w.departure.known {
		w.departure.known = false
		for _, a := range w.from {
			a.wire.forgetDeparture()
		}
	}
}

// never is the delay of a path that does not exist.
const never arith.Picos = -1 << 40

// graph holds the combinational paths of a netlist.
type graph struct {
	wires []*wire
	sites map[site][]*wire
	spare []*wire // of the graph before
}

// empty starts a new graph in the same memory, for a netlist is timed many times.
func (g *graph) empty() {
	g.wires, g.spare, g.sites = make([]*wire, 0, len(g.wires)), append(g.wires, g.spare...), nil
}

func (g *graph) wiresOf(s site) []*wire {
	if g.sites == nil {
		g.sites = map[site][]*wire{}
		for _, w := range g.wires {
			g.sites[w.site] = append(g.sites[w.site], w)
		}
	}
	return g.sites[s]
}

func (g *graph) wire(pos source.Pos, at site) *wire {
	var w *wire
	if len(g.spare) == 0 {
		w = new(wire)
	} else {
		w, g.spare = g.spare[0], g.spare[1:]
	}
	*w = wire{from: w.from[:0], to: w.to[:0], launch: never, capture: never, pos: pos, site: at}
	g.wires = append(g.wires, w)
	return w
}

// connect makes to depend on each of the others.
func (g *graph) connect(to *wire, delay arith.Picos, from ...*wire) {
	to.forgetArrival()
	for _, w := range from {
		w.forgetDeparture()
		to.from, w.to = append(to.from, arc{w, delay}), append(w.to, arc{to, delay})
	}
}

func capture(delay arith.Picos, wires ...*wire) {
	for _, w := range wires {
		w.capture = max(w.capture, delay)
	}
}

// arrival returns the longest path from a register to w.
func (g *graph) arrival(w *wire) arith.Picos {
	return g.longest(w, &w.arrival, w.launch, w.from, g.arrival)
}

// departure returns the longest path from w to a register.
func (g *graph) departure(w *wire) arith.Picos {
	return g.longest(w, &w.departure, w.capture, w.to, g.departure)
}

func (g *graph) longest(w *wire, m *memo, own arith.Picos, arcs []arc, beyond func(*wire) arith.Picos) arith.Picos {
	switch {
	case m.known:
		return m.delay
	case m.sought:
		panic(fmt.Sprintf("%v: the circuit has a combinational loop", w.pos))
	}
	*m = memo{sought: true, delay: own}
	for _, a := range arcs {
		if delay := beyond(a.wire) + a.delay; delay > m.delay {
			m.delay, m.next = delay, a.wire
		}
	}
	if w.junction && m.next != nil && m.next.junction { // so that a trace does not walk the whole chain
		m.next = m.next.arrival.next
	}
	m.known, m.sought = true, false
	return m.delay
}

// ending returns the length of the longest path that ends at w.
func (g *graph) ending(w *wire) arith.Picos { return g.arrival(w) + w.capture }

// trace returns the wires of that path, from its start.
func (g *graph) trace(w *wire) []*wire {
	g.arrival(w)
	var path []*wire
	for ; w != nil; w = w.arrival.next {
		path = append(path, w)
	}
	slices.Reverse(path)
	return path
}

// Path is a combinational path.
type Path struct {
	Delay arith.Picos
	End   source.Pos // the last line that it goes through
}

func (g *graph) longestPath() Path {
	end := slices.MaxFunc(g.wires, func(a, b *wire) int { return int(g.ending(a) - g.ending(b)) })
	path := Path{Delay: g.ending(end)}
	for _, w := range g.trace(end) {
		if w.pos.Known() {
			path.End = w.pos
		}
	}
	return path
}
