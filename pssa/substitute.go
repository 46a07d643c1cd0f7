package pssa

// mostSubstituted bounds the expression that Substitute copies.
const mostSubstituted = 64

// Substitute returns x with each mu of r replaced, or nil if x needs anything else that r computes but operators.
func (g *Graph) Substitute(x *Node, r *Region, with func(mu *Node) *Node) *Node {
	copies := map[*Node]*Node{}
	var visit func(x *Node) *Node
	visit = func(x *Node) *Node {
		switch x = x.Current(); {
		case x.Region != r:
			return x
		case x.Kind == Mu:
			return with(x).Current()
		case copies[x] != nil:
			return copies[x]
		case x.Kind != Pure || len(copies) > mostSubstituted:
			return nil
		}
		in := make([]*Node, len(x.In))
		for i := range in {
			if in[i] = visit(x.In[i]); in[i] == nil {
				return nil
			}
		}
		g.At(x.Pos)
		copies[x] = g.Flagged(x.Op, x.Flags, x.Width, in...)
		return copies[x]
	}
	return visit(x)
}

// First returns x as the first iteration of r has it, or nil.
func (g *Graph) First(x *Node, r *Region) *Node {
	return g.Substitute(x, r, func(mu *Node) *Node { return mu.In[0] })
}

// Next returns x as the next iteration of r will have it, or nil.
func (g *Graph) Next(x *Node, r *Region) *Node {
	return g.Substitute(x, r, func(mu *Node) *Node { return mu.In[1] })
}
