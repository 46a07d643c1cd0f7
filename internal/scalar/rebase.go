package scalar

import (
	"pegasus/internal/alias"
	"pegasus/internal/op"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// Windows gives what the memory of each access sees of an address.
type Windows func(access *pssa.Node) pssa.Window

// Rebase counts addresses from the start of their object, where that has a memory to itself.
// It returns the number of accesses.
func Rebase(g *pssa.Graph, windows Windows) int {
	bases := map[*alias.Object]*rebaser{}
	relative := func(access, address *pssa.Node) *pssa.Node {
		object := access.Objects[0]
		if bases[object] == nil {
			bases[object] = newRebaser(g, object)
		}
		return bases[object].less(address)
	}
	count := 0
	for n := range g.Root.All() {
		g.At(n.Pos)
		switch {
		case n.IsAccess() && windows(n).Own:
			n.In[1], n.Flags = relative(n, n.Address()), n.Flags|ssa.Relative
			count++
		case n.Kind == pssa.Check && windows(n.After[0]).Own:
			n.In[1], n.In[3] = relative(n.After[0], n.In[1]), relative(n.After[0], n.In[3])
		}
	}
	if count > 0 {
		g.Simplify()
	}
	return count
}

// rebaser subtracts an object's address. It does so where that address comes in, so that the two cancel.
type rebaser struct {
	g       *pssa.Graph
	object  *alias.Object
	base    *pssa.Node
	carries map[*pssa.Node]bool
	made    map[*pssa.Node]*pssa.Node
}

func newRebaser(g *pssa.Graph, object *alias.Object) *rebaser {
	r := &rebaser{g: g, object: object, carries: map[*pssa.Node]bool{}, made: map[*pssa.Node]*pssa.Node{}}
	if object.Kind == alias.Argument {
		r.base = g.Args[object.Param]
	} else {
		r.base = g.Const(64, object.Storage.Address)
	}
	return r
}

// nearby is how far outside an object a constant may lie and still be taken for its address.
const nearby = 1 << 16

// carried reports whether x is the object's address plus something.
func (r *rebaser) carried(x *pssa.Node) bool {
	known, ok := r.carries[x]
	if ok {
		return known
	}
	switch {
	case x.Width < pssa.AddressWidth:
	case x.Kind == pssa.Const && r.base.Kind == pssa.Const:
		known = x.Imm-(r.base.Imm-nearby) <= r.object.Storage.Size+2*nearby
	case x.Kind == pssa.Mu, x.Kind == pssa.Eta, x.Is(op.Trunc), x.Is(op.Sub):
		known = r.carried(x.In[0])
	case x.Is(op.Add), x.Is(op.Select):
		known = r.carried(x.In[len(x.In)-2]) || r.carried(x.In[len(x.In)-1])
	default:
		known = x == r.base
	}
	r.carries[x] = known
	return known
}

// less returns x less the object's address.
func (r *rebaser) less(x *pssa.Node) *pssa.Node {
	if r.made[x] != nil {
		return r.made[x]
	}
	g := r.g
	var made *pssa.Node
	switch {
	case !r.carried(x) || len(x.In) == 0:
		made = g.Binary(op.Sub, x, g.Resize(r.base, x.Width))
	case x.Kind == pssa.Mu:
		r.made[x] = g.NewMu(x.Region, r.less(x.In[0]), x.Name)
		made = r.made[x]
		made.In[1] = r.less(x.In[1])
	case x.Kind == pssa.Eta:
		made = g.Leave(r.less(x.In[0]), x.Region)
	case x.Op == op.Trunc:
		made = g.Resize(r.less(x.In[0]), x.Width)
	case x.Op == op.Select:
		made = g.Select(x.In[0], r.less(x.In[1]), r.less(x.In[2]))
	case r.carried(x.In[0]):
		made = g.Binary(x.Op, r.less(x.In[0]), x.In[1])
	default:
		made = g.Binary(op.Add, x.In[0], r.less(x.In[1]))
	}
	r.made[x] = made
	return made
}
