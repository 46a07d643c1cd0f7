package tokens

import (
	"math"
	"slices"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// Unordered is the Distance of accesses that need no order across iterations.
const Unordered = math.MaxInt

// Order is how an access must wait for another one's earlier iterations.
type Order struct {
	// Distance is how many iterations ahead it may run, in the innermost loop around both.
	Distance int
	// Check asks for an address check in place of a generator, if one can be built.
	Check bool
	// Drain, if set, is a loop around both that must finish before it is entered again.
	Drain *pssa.Node
}

// Planner gives the Order between two accesses to one object, at least one of them a store.
// It may ask for a Check only between two effects of one region.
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
	c := carrier{conflicts: newConflicts(g, nil), plan: plan, drains: map[*pssa.Node]bool{}}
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
	effects, waits := r.Effects(), pssa.NewWaits(r)
	before, place, users := closure(effects), places(effects), newUsers(c.conflicts)
	for i, n := range effects {
		users.add(i, n, false)
	}
	covered := make([]set, len(effects)) // those whose previous iteration an effect is sure to follow
	var credits []credit
	checks := 0
	for x, later := range effects {
		covered[x] = newSet(len(effects))
		follow := func(y int) {
			covered[x].union(covered[y])
			covered[x].union(before[y])
		}
		reduce(later, before, place)
		for _, token := range later.After {
			follow(place[token])
		}
		strangers, asked := users.strangers(later, len(effects)), 0
		for y := covered[x].lastMissing(len(effects)); y >= 0; y = covered[x].lastMissing(y) {
			earlier, order := effects[y], Order{Distance: 1}
			if strangers.has(y) && y != x {
				continue
			}
			if asked++; asked <= mostApart || y == x {
				order = c.order(earlier, later)
			} else if z := lastAfter(before, y); z > max(x, y) { // one generator then stands for many
				covered[x].union(before[z])
				later.After = append(later.After, c.g.NewGenerator(effects[z], 1))
				c.added++
				continue
			}
			switch {
			case order.Distance == Unordered || slices.ContainsFunc(credits, func(k credit) bool {
				return k.distance <= order.Distance && before[k.from].has(y) && before[x].has(k.to)
			}):
				continue
			case y < x && earlier.Kind == pssa.Load && later.Consumes(earlier): // so the token costs nothing
				later.After = append(slices.DeleteFunc(later.After, func(n *pssa.Node) bool {
					return n.IsEffect() && before[y].has(place[n])
				}), earlier)
				before[x].union(before[y])
				follow(y)
				continue
			case order.Check && checks < mostChecks && !waits.MayWait(later, earlier.Address()):
				checks++
				later.After = append(later.After, c.g.NewCheck(later, earlier, c.earlyPart(earlier.Pred(), later, waits)))
				if x < y {
					waits.Stretch(later, earlier)
				}
			default:
				if order.Distance == 1 {
					covered[x].union(before[y])
				} else {
					credits = append(credits, credit{y, x, order.Distance})
				}
				later.After = append(later.After, c.g.NewGenerator(earlier, order.Distance))
			}
			c.added++
		}
	}
}

// lastAfter returns the last effect that tokens put after the one at y, or y.
func lastAfter(before []set, y int) int {
	z := len(before) - 1
	for !before[z].has(y) {
		z--
	}
	return z
}

// mostChecks bounds the address checks of one loop, each of which is a row of comparators.
const mostChecks = 16

// earlyPart returns a predicate that holds whenever pred does, and that does not wait for the effect.
func (c *carrier) earlyPart(pred, effect *pssa.Node, waits *pssa.Waits) *pssa.Node {
	switch {
	case !waits.MayWait(effect, pred):
		return pred
	case pred.Is(op.And) && !waits.MayWait(effect, pred.In[0]):
		return pred.In[0]
	case pred.Is(op.And) && !waits.MayWait(effect, pred.In[1]):
		return pred.In[1]
	}
	return c.g.Bool(true)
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

// reduce drops the tokens of an effect that edges added to earlier ones now imply, and renews its closure.
func reduce(effect *pssa.Node, before []set, place map[*pssa.Node]int) {
	implied := newSet(place[effect])
	for _, token := range effect.After {
		before[place[effect]].union(before[place[token]])
		for _, source := range token.After {
			if source.IsEffect() {
				implied.union(before[place[source]])
			}
		}
	}
	effect.After = slices.DeleteFunc(effect.After, func(n *pssa.Node) bool { return implied.has(place[n]) })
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
