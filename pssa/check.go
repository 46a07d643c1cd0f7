package pssa

import (
	"errors"
	"fmt"
	"slices"

	"pegasus/internal/op"
)

// invariants hold between passes. Each may rely on those above it, for all nodes.
var invariants = []struct {
	name  string
	check func(*checker, *Node) error
}{
	{"listing", (*checker).listing}, // a node is listed once, in its own region, under an ID of its own
	{"shape", (*checker).shape},     // it has the operands that its kind takes, and they are listed
	{"width", (*checker).width},     // its width and theirs agree
	{"scope", (*checker).scope},     // it uses values of its own region or of those around it, or is an eta
	{"order", (*checker).order},     // it comes after what it waits for in the same iteration; mus come first
	{"home", (*checker).home},       // a value lies in the innermost region of its operands
	{"tokens", (*checker).tokens},   // a token joins two effects of one region, directly or by a generator or a check
	{"objects", (*checker).objects}, // an access, and nothing else, has objects, by rising ID
}

// Check returns the first broken invariant, with the node that breaks it.
func (g *Graph) Check() error {
	if err := g.checkEnds(); err != nil {
		return fmt.Errorf("the graph breaks the rule 'ends': %w", err)
	}
	c := checker{g: g, place: map[*Node]int{}, ids: map[int]bool{}, listedIn: map[*Node]*Region{}}
	c.survey(g.Root)
	for _, invariant := range invariants {
		for _, n := range c.nodes {
			if err := invariant.check(&c, n); err != nil {
				return fmt.Errorf("%s (%s) breaks the rule '%s': %w", n.Ref(), n.Operation(), invariant.name, err)
			}
		}
	}
	return nil
}

// checkEnds checks that the arguments are numbered in order and that the return comes last.
func (g *Graph) checkEnds() error {
	for i, arg := range g.Args {
		if arg == nil || arg.Kind != Arg || arg.Imm != uint64(i) || arg.Region != g.Root {
			return fmt.Errorf("argument %d is missing", i)
		}
	}
	nodes := g.Root.Nodes
	return require(len(nodes) > 0 && nodes[len(nodes)-1] == g.Return && g.Return.Kind == Return, "the return is not the last node")
}

type checker struct {
	g        *Graph
	nodes    []*Node
	place    map[*Node]int // a loop's is after its body's
	listedIn map[*Node]*Region
	ids      map[int]bool
}

func (c *checker) survey(r *Region) {
	for _, n := range r.Nodes {
		c.nodes = append(c.nodes, n)
		seen := c.listedIn[n] != nil
		c.listedIn[n] = r
		if n.Kind == Loop && n.Body != nil && !seen {
			c.survey(n.Body)
		}
		c.place[n] = len(c.place)
	}
}

func require(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}

func (c *checker) listing(n *Node) error {
	switch {
	case n.ID < 0 || n.ID >= c.g.nodes || c.ids[n.ID]:
		return errors.New("it is listed twice, or its ID is not its own")
	case n.Region != c.listedIn[n]:
		return errors.New("it is listed in a region other than its own")
	case n.replacement != nil:
		return errors.New("it has been replaced, and Simplify has not run since")
	case (n.Kind == Loop) != (n.Body != nil), n.Body != nil && (n.Body.Loop != n || n.Body.Depth != n.Region.Depth+1):
		return errors.New("it and its body disagree")
	case n.Kind == Arg && !slices.Contains(c.g.Args, n), n.Kind == Return && n != c.g.Return:
		return errors.New("it is not the graph's own")
	}
	c.ids[n.ID] = true
	return nil
}

var operandCounts = [...]int{Mu: 2, Eta: 1, Load: 2, Store: 3, Loop: 2, Check: 4, Return: 0 /* any number */}

func (c *checker) shape(n *Node) error {
	want := operandCounts[n.Kind]
	switch {
	case (n.Kind == Pure) == (n.Op == op.None):
		return errors.New("just the pure nodes have an operator")
	case n.Kind == Pure:
		want = n.Op.Info().Arity
	case n.Kind == Return:
		want = len(n.In)
	}
	if len(n.In) != want {
		return fmt.Errorf("it has %d operands and takes %d", len(n.In), want)
	}
	unlisted := func(other *Node) bool { return c.listedIn[other] == nil }
	return require(!slices.ContainsFunc(n.In, unlisted) && !slices.ContainsFunc(n.After, unlisted), "it uses a node that is not listed")
}

func (c *checker) width(n *Node) error {
	if n.Kind.hasValue() != (n.Width > 0) || n.Width > 64 {
		return fmt.Errorf("its width is %d", n.Width)
	}
	var widths []uint8
	for _, in := range n.In {
		widths = append(widths, in.Width)
	}
	if slices.Contains(widths, 0) || !widthsAgree(n, widths) {
		return fmt.Errorf("its width is %d and its operands' are %v", n.Width, widths)
	}
	return require(n.Kind != Const || n.Imm <= op.Mask(n.Width), "its value does not fit")
}

func widthsAgree(n *Node, in []uint8) bool {
	are := func(want ...uint8) bool { return slices.Equal(in, want) }
	moves := func(width uint8) bool { return width == 8 || width == 16 || width == 32 || width == 64 }
	switch n.Kind {
	case Pure:
		return operandsAgree(n.Op, n.Width, in)
	case Mu:
		return are(n.Width, n.Width)
	case Eta:
		return are(n.Width)
	case Load:
		return are(1, AddressWidth) && moves(n.Width)
	case Store:
		return are(1, AddressWidth, in[2]) && moves(in[2])
	case Loop:
		return are(1, 1)
	case Check:
		return are(1, AddressWidth, 1, AddressWidth)
	default:
		return true
	}
}

func operandsAgree(o op.Op, out uint8, in []uint8) bool {
	last := in[len(in)-1]
	switch {
	case o == op.Select:
		return in[0] == 1 && in[1] == out && last == out
	case o.IsShift(): // the amount has any width
		return in[0] == out
	case o.IsCast():
		return out != last && (out < last) == (o == op.Trunc)
	case o.Info().Resizes:
		return len(in) == 1 || out == 1 && in[0] == last
	}
	return in[0] == out && last == out
}

func (c *checker) scope(n *Node) error {
	if n.Kind == Eta {
		return require(n.In[0].Region.Parent() == n.Region, "its operand is not in a loop of its region")
	}
	if n.Kind == Mu && n.Region.Loop == nil {
		return errors.New("it is in no loop")
	}
	for i, in := range n.In {
		from := n.Region
		switch {
		case n.Kind == Mu && i == 0:
			from = from.Parent()
		case n.Kind == Loop && i == 1:
			from = n.Body
		}
		if !in.Region.Encloses(from) {
			return fmt.Errorf("%s is out of its reach", in.Ref())
		}
	}
	return nil
}

func (c *checker) order(n *Node) error {
	waits := slices.Concat(n.In, n.After)
	switch n.Kind {
	case Mu:
		if slices.ContainsFunc(n.Region.Nodes[:slices.Index(n.Region.Nodes, n)], func(x *Node) bool { return x.Kind != Mu }) {
			return errors.New("it comes after a node that is no mu")
		}
		waits = n.In[:1]
	case Eta:
		waits = []*Node{n.In[0].Region.Loop}
	case Generator, Check: // their token is from an earlier iteration
		waits = n.In
	default:
	}
	for _, other := range waits {
		if c.place[other] >= c.place[n] {
			return fmt.Errorf("it does not come after %s", other.Ref())
		}
	}
	return nil
}

func (c *checker) home(n *Node) error {
	if n.Kind != Const && n.Kind != Pure || n.Region == c.g.Root {
		return nil
	}
	return require(slices.ContainsFunc(n.In, func(in *Node) bool { return in.Region == n.Region }), "it is invariant in its loop")
}

func (c *checker) tokens(n *Node) error {
	carries := n.Kind == Generator || n.Kind == Check
	switch {
	case carries && (n.Region.Loop == nil || len(n.After) != 1 || !n.After[0].IsEffect()):
		return errors.New("it does not carry the token of one effect around a loop")
	case n.Kind == Generator && n.Imm == 0:
		return errors.New("its distance is 0")
	case n.Kind == Check && (!n.After[0].IsAccess() || n.In[3] != n.After[0].Address()):
		return errors.New("its last operand is not the address of the access that it watches")
	case !carries && !n.IsEffect():
		return require(len(n.After) == 0, "it takes no token")
	}
	seen := map[*Node]bool{}
	for _, token := range n.After {
		switch {
		case !token.IsEffect() && token.Kind != Generator && token.Kind != Check:
			return fmt.Errorf("%s gives no token", token.Ref())
		case token.Region != n.Region:
			return fmt.Errorf("%s is in another region", token.Ref())
		case seen[token]:
			return fmt.Errorf("it waits for %s twice", token.Ref())
		}
		seen[token] = true
	}
	return nil
}

func (c *checker) objects(n *Node) error {
	for i := 1; i < len(n.Objects); i++ {
		if n.Objects[i-1].ID >= n.Objects[i].ID {
			return errors.New("its objects are out of order")
		}
	}
	return require(n.IsAccess() == (len(n.Objects) > 0), "just the accesses have objects")
}
