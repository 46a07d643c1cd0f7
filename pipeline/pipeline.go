// Package pipeline lets the iterations of loops overlap. It orders two accesses across iterations by
// the cheapest means that it can prove enough: nothing, a token generator with as many credits as their
// distance, or a check of their addresses at run time.
//
// Read-only loops, monotone addresses and decoupling follow Budiu and Goldstein, "Optimizing Memory
// Accesses for Spatial Computation".
package pipeline

import (
	"pegasus/internal/affine"
	"pegasus/pssa"
	"pegasus/tokens"
)

// Options say which means may be used, and what waiting costs.
type Options struct {
	Decouple, Check bool
	// Latency estimates the cycles from a node's operands to its value.
	Latency func(*pssa.Node) float64
}

// Counts are the generators of a distance over 1, and the address checks.
type Counts struct{ Decoupled, Checked int }

const (
	// mostCredits is more than any access runs ahead of another, so a greater distance would gain nothing.
	mostCredits = 63
	// longLoop is the trip count from which emptying the loop between its entries costs little.
	longLoop = 512
)

// Loops orders the effects of a graph across iterations. They must have their token edges.
func Loops(g *pssa.Graph, o Options) Counts {
	p := planner{Options: o, addresses: affine.New(), paths: map[*pssa.Region]*paths{}}
	tokens.Carry(g, p.order)
	var counts Counts
	for n := range g.Root.All() {
		if n.Kind == pssa.Check {
			counts.Checked++
		} else if n.Kind == pssa.Generator && n.Imm > 1 {
			counts.Decoupled++
		}
	}
	return counts
}

type planner struct {
	Options
	addresses *affine.Analysis
	paths     map[*pssa.Region]*paths
}

func (p *planner) order(earlier, later *pssa.Node) tokens.Order {
	r := affine.Common(earlier, later)
	inner := tokens.Unordered
	if !promised(earlier, later, r) {
		inner = p.credits(p.addresses.Distance(earlier, later, r, mostCredits))
	}
	across, entered := p.acrossEntries(earlier, later, r)
	order := tokens.Order{Distance: min(inner, across)}
	// Generators that close no recurrence singly may do so together, and the promise is a request for none.
	if across < inner && earlier.Kind != later.Kind && promised(earlier, later, entered.Body) && !p.exact(r, across) {
		order.Distance, order.Drain, across = inner, entered, inner
	}
	if order.Distance == tokens.Unordered || !p.slows(r, earlier, later, order.Distance) {
		return order
	}
	checkable := p.Check && earlier.Region == r && later.Region == r && !earlier.IsHost() && !later.IsHost()
	if across < inner && (!checkable || p.long(r)) && !p.exact(r, across) {
		order.Distance, order.Drain = inner, entered
	}
	// A check gains nothing where the accesses do meet at that distance.
	order.Check = checkable && order.Distance != tokens.Unordered && !p.addresses.AlwaysMeet(earlier, later, r, int64(order.Distance))
	return order
}

func (p *planner) credits(distance int64) int {
	switch {
	case distance == affine.Never:
		return tokens.Unordered
	case !p.Decouple:
		return 1
	}
	return int(distance)
}

// acrossEntries returns the least distance, in r's iterations, of the dependences that outer loops
// carry, and the outermost loop whose entries they all span.
func (p *planner) acrossEntries(earlier, later *pssa.Node, r *pssa.Region) (distance int, entered *pssa.Node) {
	distance = tokens.Unordered
	for inner := r; inner.Depth > 1 && distance > 1; inner = inner.Parent() {
		if promised(earlier, later, inner.Parent()) {
			continue
		}
		d := p.credits(p.addresses.StreamDistance(earlier, later, r, inner.Parent(), mostCredits))
		if d != tokens.Unordered && entered == nil {
			entered = inner.Loop
		}
		distance = min(distance, d)
	}
	return distance, entered
}

// exact reports whether the distance across entries is about a whole entry, so that emptying the loop would cost more.
func (p *planner) exact(r *pssa.Region, across int) bool {
	trips, known := p.addresses.Trips(r)
	return known && trips.IsConst() && 2*int64(across) >= trips.Const
}

func (p *planner) long(r *pssa.Region) bool {
	trips, known := p.addresses.Trips(r)
	return known && trips.IsConst() && trips.Const >= longLoop
}

// slows reports whether a generator would close a recurrence that is longer than the loop's others.
func (p *planner) slows(r *pssa.Region, earlier, later *pssa.Node, distance int) bool {
	if distance == mostCredits {
		return false
	}
	if p.paths[r] == nil {
		p.paths[r] = newPaths(r, p.Latency)
	}
	return p.paths[r].round(r.Holder(later), r.Holder(earlier)) > float64(distance)*p.paths[r].interval
}
