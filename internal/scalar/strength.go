package scalar

import (
	"math/bits"

	"pegasus/internal/op"
	"pegasus/pssa"
)

// ReduceStrength replaces each product that moves by a fixed step with a mu that adds the step.
// The first iteration's value is a product in the loop outside, which is reduced in its turn.
func ReduceStrength(g *pssa.Graph) int {
	count := 0
	for again := true; again; {
		again = false
		for _, r := range g.Root.Regions()[1:] {
			s := stepper{g, r, map[*pssa.Node]*pssa.Node{}}
			for _, n := range r.Nodes {
				if g.At(n.Pos); n.Is(op.Mul) && s.reduce(n) {
					count, again = count+1, true
				}
			}
		}
		if again {
			g.Simplify()
		}
	}
	return count
}

// stepper finds how the values of one loop change from each iteration to the next.
type stepper struct {
	g     *pssa.Graph
	r     *pssa.Region
	steps map[*pssa.Node]*pssa.Node
}

func (s stepper) reduce(product *pssa.Node) bool {
	if c := product.In[1]; c.Kind == pssa.Const && len(signedDigits(c)) <= 2 {
		return false // one adder is cheaper than a mu
	}
	step := s.step(product)
	if step == nil {
		return false
	}
	first := s.g.First(product, s.r)
	if first == nil {
		return false
	}
	mu := s.g.NewMu(s.r, first, product.Name)
	mu.In[1], s.steps[mu] = s.g.Binary(op.Add, mu, step), step
	s.g.Replace(product, mu)
	return true
}

// step returns the invariant by which x grows in each iteration, or nil.
func (s stepper) step(x *pssa.Node) *pssa.Node {
	if x = x.Current(); x.Region != s.r {
		return s.g.Const(x.Width, 0)
	}
	step, ok := s.steps[x]
	if !ok {
		step = s.derive(x)
		s.steps[x] = step
	}
	return step
}

func (s stepper) derive(x *pssa.Node) *pssa.Node {
	g := s.g
	if x.Kind == pssa.Mu {
		return s.beyond(x.In[1], x)
	}
	if x.Kind != pssa.Pure {
		return nil
	}
	a, b := x.In[0].Current(), x.In[len(x.In)-1].Current()
	if x.Op == op.Mul && b.Region == s.r {
		a, b = b, a
	}
	switch {
	case x.Op != op.Add && x.Op != op.Sub && x.Op != op.Mul && x.Op != op.Shl && x.Op != op.Trunc, s.step(a) == nil:
	case x.Op == op.Trunc:
		return g.Resize(s.step(a), x.Width)
	case (x.Op == op.Add || x.Op == op.Sub) && s.step(b) != nil:
		return g.Binary(x.Op, s.step(a), s.step(b))
	case b.Region != s.r:
		return g.Binary(x.Op, s.step(a), b)
	}
	return nil
}

// beyond returns x less the mu, if x is the mu plus invariants.
func (s stepper) beyond(x, mu *pssa.Node) *pssa.Node {
	if x = x.Current(); x == mu {
		return s.g.Const(mu.Width, 0)
	}
	if !x.Is(op.Add) && !x.Is(op.Sub) || x.Region != s.r {
		return nil
	}
	a, b := x.In[0].Current(), x.In[1].Current()
	if x.Op == op.Add && b.Region == s.r {
		a, b = b, a
	}
	if rest := s.beyond(a, mu); rest != nil && b.Region != s.r {
		return s.g.Binary(x.Op, rest, b)
	}
	return nil
}

// ShareCounters leaves a loop one counter, where its others start at constants and step by powers of two times its step.
func ShareCounters(g *pssa.Graph) int {
	count := 0
	for _, r := range g.Root.Regions()[1:] {
		s := stepper{g, r, map[*pssa.Node]*pssa.Node{}}
		var counters []*pssa.Node
		for _, mu := range r.Nodes {
			if mu.Kind == pssa.Mu && mu.In[0].Kind == pssa.Const && s.step(mu) != nil && s.step(mu).Kind == pssa.Const {
				counters = append(counters, mu)
			}
		}
		for _, mu := range counters {
			for _, master := range counters {
				if master != mu && master.Current() == master && s.follow(mu, master) {
					count++
					break
				}
			}
		}
	}
	if count > 0 {
		g.Simplify()
	}
	return count
}

// follow replaces mu by a shift of master, if it can.
func (s stepper) follow(mu, master *pssa.Node) bool {
	step, unit := op.Signed(s.step(mu).Imm, mu.Width), op.Signed(s.step(master).Imm, master.Width)
	if unit == 0 || step%unit != 0 || step/unit <= 0 || bits.OnesCount64(uint64(step/unit)) != 1 {
		return false
	}
	shift := bits.TrailingZeros64(uint64(step / unit))
	if int(master.Width)+shift < int(mu.Width) {
		return false
	}
	g := s.g
	g.At(mu.Pos)
	scaled := g.WithConst(op.Mul, g.Resize(master, mu.Width), 1<<shift)
	g.Replace(mu, g.WithConst(op.Add, scaled, mu.In[0].Imm-master.In[0].Imm<<shift))
	return true
}
