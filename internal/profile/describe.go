package profile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/arith"
	"pegasus/internal/circuit"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// reason is a Cause before it is put into words.
type reason struct {
	kind        Kind
	node, other *pssa.Node // what waits or is slow, and for an order, or a miss behind one, what it waits for
	recurrence  *circuit.Recurrence
	inner       *circuit.Loop
	array       string
	behind      Kind // FullQueue: the miss that fills it, or Latency
	last        bool // a miss of the stores that the end of a call waits for
	crowded     bool // with more room in the queue, more accesses would be under way
}

// mostNamed bounds the operations in one sentence.
const mostNamed = 4

var missNames = map[Kind]string{TLBMiss: "TLB", L1Miss: "L1", L2Miss: "L2"}

// describe puts a reason into words. The arms are slow operations of a recurrence that only some iterations wait for.
func describe(loops *circuit.Loops, l *circuit.Loop, r reason, arms map[*circuit.Recurrence][]*pssa.Node) Cause {
	c := Cause{Kind: r.kind, Array: r.array}
	list := func(nodes ...*pssa.Node) string { return list(nodes, l) }
	switch r.kind {
	case Recurrence:
		steps := slices.DeleteFunc(slices.Concat(r.recurrence.Path, arms[r.recurrence]), func(n *pssa.Node) bool { return weight(n) == 0 })
		if len(steps) == 0 {
			steps = r.recurrence.Path
		}
		c.Operations, c.Text = operations(steps), strings.TrimSuffix("recurrence of "+carried(r.recurrence), " of ")+": "+list(steps...)
	case Token, Generator, FullCheck, Collision:
		c.Operations, c.Text = operations([]*pssa.Node{r.node, r.other}), fmt.Sprintf(orderTexts[r.kind], list(r.node), list(r.other))
		if r.kind == Generator {
			c.Text += distance(r)
			if units := slowUnits(l, r.node, arms); len(units) > 0 {
				c.Operations, c.Text = append(c.Operations, operations(units)...), c.Text+", through "+list(units...)
			}
		}
	case Port, SharedUnit:
		rivals := loops.Rivals(r.node)
		c.Operations, c.Text = operations(rivals), portName(loops.Memories[r.node.ID], r.node)+": "+list(rivals...)
		if len(rivals) == 1 {
			c.Text += " and another loop"
		}
	case Host:
		c.Text = "calls of the host"
	case Fence:
		c.Operations, c.Text = operations([]*pssa.Node{r.node}), "volatile "+list(r.node)+" waits until the load-store queue is empty"
	case FullQueue:
		if c.Text = "full load-store queue"; r.behind != Latency {
			c.Text += fmt.Sprintf(", behind %s misses of %s", missNames[r.behind], r.array)
		}
	case TLBMiss, L1Miss, L2Miss:
		if c.Text = fmt.Sprintf("%s misses of %s", missNames[r.kind], r.array); r.last {
			c.Text += ", in the last stores of a call"
		}
	case Latency:
		if c.Text = "filling and draining the pipeline"; l.Parent == nil {
			c.Text = "the latency of straight-line code"
		}
	case InnerLoop: // its label is known last
	}
	return c
}

var orderTexts = map[Kind]string{
	Token:     "token edge: %s waits for %s",
	Generator: "token edge: %s waits for %s",
	FullCheck: "full address check: %s is too far ahead of %s",
	Collision: "colliding addresses: %s waits for %s",
}

func isGenerator(n *pssa.Node) bool { return n.Kind == pssa.Generator }

func distance(r reason) string {
	for _, from := range r.node.After {
		if isGenerator(from) && from.After[0] == r.other && from.Imm > 1 {
			return fmt.Sprintf(" of %d iterations before", from.Imm)
		}
	}
	return " of the iteration before"
}

// slowUnits returns the arithmetic of several cycles on the way from an access round to itself.
func slowUnits(l *circuit.Loop, access *pssa.Node, arms map[*circuit.Recurrence][]*pssa.Node) []*pssa.Node {
	c := recurrenceOf(l, access)
	if c == nil || !slices.Contains(c.Path, access) {
		return nil
	}
	return slices.DeleteFunc(slices.Concat(c.Path, arms[c]), func(n *pssa.Node) bool { return n.Kind != pssa.Pure || !arith.NeedsUnit(n.Op) })
}

// weight ranks a node by the time that it tends to take. Wiring has 0.
func weight(n *pssa.Node) int {
	switch {
	case n.IsEffect() || n.Kind == pssa.Pure && arith.NeedsUnit(n.Op):
		return 3
	case n.Kind != pssa.Pure || n.Op.IsCast() || n.Op.IsShift() && n.In[1].Kind == pssa.Const:
		return 0
	case n.Is(op.And) || n.Is(op.Or) || n.Is(op.Xor) || n.Is(op.Select):
		return 1
	}
	return 2
}

// carried names the variable that goes round c, if it has a name.
func carried(c *circuit.Recurrence) string {
	for _, n := range c.Path {
		if n.Kind == pssa.Mu && n.Name != "" {
			return n.Name
		}
	}
	return ""
}

func portName(m *circuit.Memory, n *pssa.Node) string {
	switch {
	case m.Place == circuit.Shared:
		return fmt.Sprintf("shared %v unit", m.Op)
	case m.Place == circuit.Queue:
		return "ports of the load-store queue"
	case n.Kind == pssa.Store:
		return "write port"
	}
	return "read port"
}

func operations(nodes []*pssa.Node) []Operation {
	all := make([]Operation, len(nodes))
	for i, n := range nodes {
		all[i] = operation(n)
	}
	return all
}

func operation(n *pssa.Node) Operation {
	o := Operation{Place(n.Pos), n.ID, n.Operation()}
	switch {
	case n.IsHost():
		o.Text = "host call"
	case n.IsAccess():
		o.Text += " " + arrayOf(n)
	case n.Kind == pssa.Loop && n.Body.Hint.Pos.Known():
		o.Place = Place(n.Body.Hint.Pos)
	}
	return o
}

// group is operations that read alike, in one file from the line of the first to the last.
type group struct {
	Operation
	last, count, weight, order int
}

// groups returns the weightiest groups among the nodes, in their order.
func groups(nodes []*pssa.Node) []group {
	var all []group
	for _, n := range nodes {
		o := operation(n)
		i := slices.IndexFunc(all, func(g group) bool { return g.Text == o.Text && g.File == o.File })
		if i < 0 {
			i, all = len(all), append(all, group{Operation: o, weight: weight(n), order: len(all)})
		}
		g := &all[i]
		g.Line, g.last, g.count = min(g.Line, o.Line), max(g.last, o.Line), g.count+1
	}
	slices.SortStableFunc(all, func(a, b group) int { return cmp.Compare(b.weight, a.weight) })
	all = all[:min(len(all), mostNamed)]
	slices.SortFunc(all, func(a, b group) int { return a.order - b.order })
	return all
}

// where names the file only if it is not that of l.
func (g group) where(l *circuit.Loop) string {
	switch own := l.Parent != nil && g.File == loopPlace(l).File; {
	case g.Line == 0:
		return ""
	case own && g.last > g.Line:
		return fmt.Sprintf(" (lines %d-%d)", g.Line, g.last)
	case own:
		return fmt.Sprintf(" (line %d)", g.Line)
	case g.last > g.Line:
		return fmt.Sprintf(" (%v-%d)", g.Place, g.last)
	}
	return fmt.Sprintf(" (%v)", g.Place)
}

// list gives nodes as "2 x load a, fadd (line 7), store b (line 8)".
func list(nodes []*pssa.Node, l *circuit.Loop) string {
	var texts []string
	named, rest := groups(nodes), len(nodes)
	for i, g := range named {
		text := g.Text
		if rest -= g.count; g.count > 1 {
			text = fmt.Sprintf("%d x %s", g.count, text)
		}
		if i+1 == len(named) || named[i+1].where(l) != g.where(l) {
			text += g.where(l)
		}
		texts = append(texts, text)
	}
	if rest > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(texts, ", "), rest)
	}
	return strings.Join(texts, ", ")
}

// arrayOf names what an access touches, as the source does.
func arrayOf(access *pssa.Node) string {
	var names []string
	for _, arg := range access.Pointers() {
		names = append(names, arg.Name)
	}
	if len(names) == 0 {
		for _, o := range access.Objects {
			names = append(names, plainName(o.Name))
		}
	}
	if len(names) > 2 || len(names) == 0 || names[0] == "" || access.IsPlain() && len(access.Pointers()) == 0 {
		return "by pointer"
	}
	return strings.Join(names, " or ")
}

// plainName takes from an object's name the function before a static, and the number after a copy.
func plainName(name string) string {
	for _, part := range slices.Backward(strings.Split(name, ".")) {
		if strings.Trim(part, "0123456789") != "" {
			return part
		}
	}
	return name
}
