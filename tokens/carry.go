package tokens

import (
	"math"
	"slices"

	"pegasus/pssa"
)

// Unordered is the Distance of accesses that need no order across iterations.
const Unordered = math.MaxInt

// Order is how an access must wait for another one's earlier iterations.
type Order struct {
	// Distance is how many iterations ahead it may run, in the innermost loop around both.
	Distance int
	// Check asks for an address check in place of a generator. Distance is then 1.
	Check bool
	// Drain, if set, is a loop around both that must finish before it is entered again.
	Drain *pssa.Node
}

// Planner gives the Order between two accesses to one object, at least one of them a store.
type Planner func(earlier, later *pssa.Node) Order

// CarrySerial keeps the effects of every loop in program order across iterations.
// It returns the number of generators.
func CarrySerial(g *pssa.Graph) int {
	generators := 0
	for _, r := range g.Root.Regions()[1:] {
		if effects := r.Effects(); len(effects) > 1 {
			first, last := effects[0], effects[len(effects)-1]
			first.After = append(first.After, g.NewGenerator(last, 1))
			generators++
		}
	}
	g.Simplify()
	return generators
}

// CarryByObject keeps in order, across iterations, the accesses to each object that a loop writes.
func CarryByObject(g *pssa.Graph) int {
	return Carry(g, func(_, _ *pssa.Node) Order { return Order{Distance: 1} })
}

// Carry adds the generators and checks that plan calls for and that no others imply, and returns
// their number. A generator counts iterations over all entries of its loop, so one of distance 1
// also orders its effects for every loop around it.
func Carry(g *pssa.Graph, plan Planner) int {
	c := carrier{conflicts: newConflicts(g), plan: plan, drains: map[*pssa.Node]bool{}}
	for _, r := range slices.Backward(g.Root.Regions()[1:]) {
		c.region(r)
	}
	g.Simplify()
	return c.added
}

type carrier struct {
	*conflicts
	plan   Planner
	drains map[*pssa.Node]bool
	added  int
}

// credit is a generator between two places in a region's list of effects.
type credit struct{ from, to, distance int }

func (c *carrier) region(r *pssa.Region) {
	effects := r.Effects()
	before := closure(effects)
	covered := make([]set, len(effects)) // those whose previous iteration an effect is sure to follow
	var credits []credit
	place := places(effects)
	for x, later := range effects {
		covered[x] = newSet(len(effects))
		for _, token := range later.After {
			covered[x].union(covered[place[token]])
			covered[x].union(before[place[token]])
		}
		for y := covered[x].lastMissing(len(effects)); y >= 0; y = covered[x].lastMissing(y) {
			order := c.order(effects[y], later)
			if order.Distance == Unordered || slices.ContainsFunc(credits, func(k credit) bool {
				return k.distance <= order.Distance && before[k.from].has(y) && before[x].has(k.to)
			}) {
				continue
			}
			c.added++
			switch {
			case order.Check:
				later.After = append(later.After, c.g.NewCheck(later, effects[y]))
				continue
			case order.Distance == 1:
				covered[x].union(before[y])
			default:
				credits = append(credits, credit{y, x, order.Distance})
			}
			later.After = append(later.After, c.g.NewGenerator(effects[y], order.Distance))
		}
	}
}

// order returns the strictest Order that any two accesses of two effects need.
func (c *carrier) order(earlier, later *pssa.Node) Order {
	x, y := c.footprint(earlier), c.footprint(later)
	strictest := Order{Distance: Unordered}
	switch {
	case earlier == later: // an access keeps its own order, and a loop's body has been ordered
		if c.drains[later] {
			strictest.Distance = 1
		}
		return strictest
	case x.observed(y):
		return Order{Distance: 1}
	}
	strict := c.anyPair(x, y, func(a, b *pssa.Node) bool {
		order := c.plan(a, b)
		if order.Drain != nil {
			c.drains[order.Drain] = true
		}
		strictest.Distance = min(strictest.Distance, order.Distance)
		strictest.Check = order.Check && a == earlier && b == later
		return order.Distance == 1
	})
	if strict {
		strictest.Distance = 1
	}
	return strictest
}

func places(effects []*pssa.Node) map[*pssa.Node]int {
	place := make(map[*pssa.Node]int, len(effects))
	for i, n := range effects {
		place[n] = i
	}
	return place
}

// closure returns for each effect itself and those that its tokens put before it.
func closure(effects []*pssa.Node) []set {
	place := places(effects)
	before := make([]set, len(effects))
	for i, n := range effects {
		before[i] = newSet(i + 1)
		before[i].add(i)
		for _, token := range n.After {
			before[i].union(before[place[token]])
		}
	}
	return before
}
