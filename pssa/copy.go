package pssa

// Copier repeats the body of a loop, one iteration at a time. The copies have no token edges.
type Copier struct {
	g      *Graph
	copies map[*Node]*Node
}

// NewCopier returns a copier that has copied nothing.
func (g *Graph) NewCopier() *Copier {
	return &Copier{g, map[*Node]*Node{}}
}

// Of returns x as the last copy has it.
func (c *Copier) Of(x *Node) *Node {
	if copied := c.copies[x]; copied != nil {
		return copied
	}
	return x.Current()
}

// Mus returns the values that a loop's body carries.
func (r *Region) Mus() []*Node {
	count := 0
	for count < len(r.Nodes) && r.Nodes[count].Kind == Mu {
		count++
	}
	return r.Nodes[:count]
}

// Iteration copies body into a region, with the values given for its mus. It returns the effects,
// which run only if pred holds, for the caller to list.
func (c *Copier) Iteration(body, into *Region, pred *Node, mus []*Node) (effects []*Node) {
	g := c.g
	for i, mu := range body.Mus() {
		c.copies[mu] = mus[i]
	}
	for _, n := range body.Nodes[len(mus):] {
		g.At(n.Pos)
		switch n.Kind {
		case Pure:
			c.copies[n] = g.Flagged(n.Op, n.Flags, n.Width, c.all(n.In)...)
		case Eta:
			c.copies[n] = g.Leave(c.Of(n.In[0]), into)
		case Loop:
			effects = append(effects, c.loop(n, into, g.And(pred, c.Of(n.Pred()))))
		default:
			access := *n
			access.In, access.After, access.Region = c.all(n.In), nil, into
			access.In[0] = g.And(pred, access.In[0])
			c.copies[n] = g.Add(access)
			effects = append(effects, c.copies[n])
		}
		if copied := c.copies[n]; copied != nil && copied.Name == "" && copied.Kind != Const {
			copied.Name = n.Name
		}
	}
	return effects
}

func (c *Copier) all(nodes []*Node) []*Node {
	copies := make([]*Node, len(nodes))
	for i, x := range nodes {
		copies[i] = c.Of(x)
	}
	return copies
}

func (c *Copier) loop(n *Node, into *Region, pred *Node) *Node {
	loop := c.g.NewLoop(into, pred, n.Body.Hint)
	var mus []*Node
	for _, mu := range n.Body.Mus() {
		mus = append(mus, c.g.NewMu(loop.Body, c.Of(mu.In[0]), mu.Name))
	}
	loop.Body.Nodes = c.Iteration(n.Body, loop.Body, c.g.Bool(true), mus)
	loop.In[1] = c.Of(n.Continue())
	for i, mu := range n.Body.Mus() {
		mus[i].In[1] = c.Of(mu.In[1])
	}
	return loop
}

// Carried returns what each of body's mus starts as or, after a copy, what that hands to the next.
func (c *Copier) Carried(body *Region, first bool) []*Node {
	var values []*Node
	for _, mu := range body.Mus() {
		if first {
			values = append(values, c.Of(mu.In[0]))
		} else {
			values = append(values, c.Of(mu.In[1]))
		}
	}
	return values
}
