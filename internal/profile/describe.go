package profile

import (
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/alias"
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
	crowded     bool // with more room in the queue, more accesses would be under way
}

// mostNamed bounds the operations or arrays in one sentence.
const mostNamed = 6

var missNames = map[Kind]string{TLBMiss: "TLB", L1Miss: "L1", L2Miss: "L2"}

func describe(loops *circuit.Loops, l *circuit.Loop, r reason) Cause {
	c := Cause{Kind: r.kind, Array: r.array}
	switch r.kind {
	case Recurrence:
		c.Operations = operations(r.steps())
		c.Text = "recurrence" + carried(r.recurrence) + ": " + list(c.Operations)
	case Token, Generator, FullCheck, Collision:
		c.Operations = operations([]*pssa.Node{r.node, r.other})
		c.Text = fmt.Sprintf(orderTexts[r.kind], list(c.Operations[:1]), list(c.Operations[1:]))
		if r.kind == Generator {
			c.Text += distance(r)
		}
	case Port, SharedUnit:
		c.Operations = operations(l.Rivals(r.node, loops.Memories))
		c.Text = portName(loops.Memories[r.node.ID], r.node) + ": " + list(c.Operations)
	case Host:
		c.Text = "calls of the host"
	case FullQueue:
		if c.Text = "full load-store queue"; r.behind != Latency {
			c.Text += fmt.Sprintf(", behind %s misses of %s", missNames[r.behind], r.array)
		}
	case TLBMiss, L1Miss, L2Miss:
		c.Text = fmt.Sprintf("%s misses of %s", missNames[r.kind], r.array)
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

// steps returns the nodes of a recurrence that do work.
func (r reason) steps() []*pssa.Node {
	steps := slices.DeleteFunc(slices.Clone(r.recurrence.Path), func(n *pssa.Node) bool {
		return !n.IsEffect() && (n.Kind != pssa.Pure || n.Op.IsCast())
	})
	if r.other != nil && !slices.Contains(steps, r.other) { // an arm that only some iterations wait for
		steps = append([]*pssa.Node{r.other}, steps...)
	}
	if len(steps) == 0 {
		return r.recurrence.Path
	}
	return steps
}

// carried names the variable that goes round c.
func carried(c *circuit.Recurrence) string {
	for _, n := range c.Path {
		if n.Kind == pssa.Mu && n.Name != "" {
			return " of " + n.Name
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
		text := n.Operation()
		switch {
		case n.IsHost():
			text = "host call"
		case n.IsAccess():
			text += " " + arrayOf(n)
		case n.Kind == pssa.Loop:
			text = "the loop"
		}
		all[i] = Operation{Place(n.Pos), n.ID, text}
	}
	return all
}

// list gives operations as "2 x load a, fadd (line 7), store b (line 8)".
func list(all []Operation) string {
	var kinds []Operation
	counts := map[Operation]int{}
	for _, o := range all {
		o.Node = 0
		if counts[o]++; counts[o] == 1 {
			kinds = append(kinds, o)
		}
	}
	var texts []string
	named, rest := kinds[:min(len(kinds), mostNamed)], len(all)
	for i, o := range named {
		text := o.Text
		if rest -= counts[o]; counts[o] > 1 {
			text = fmt.Sprintf("%d x %s", counts[o], text)
		}
		if o.Line != 0 && (i+1 == len(named) || named[i+1].Place != o.Place) {
			text += fmt.Sprintf(" (line %d)", o.Line)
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
	for _, arg := range pointers(access) {
		names = append(names, arg.Name)
	}
	if len(names) == 0 {
		for _, o := range access.Objects {
			names = append(names, o.Name)
		}
	}
	if len(names) > 2 || len(names) == 0 || names[0] == "" || isPlain(access) && len(pointers(access)) == 0 {
		return "by pointer"
	}
	return strings.Join(names, " or ")
}

func isPlain(access *pssa.Node) bool { return access.Objects[0].Kind == alias.Outside }

// pointers returns the plain pointer arguments that an access's address is an offset from.
func pointers(access *pssa.Node) []*pssa.Node {
	if !isPlain(access) {
		return nil
	}
	const pointerWidth = 64
	var found []*pssa.Node
	seen := map[*pssa.Node]bool{}
	for todo := []*pssa.Node{access.Address()}; len(todo) > 0; todo = todo[1:] {
		n := todo[0]
		if seen[n] {
			continue
		}
		seen[n] = true
		switch {
		case n.Kind == pssa.Arg && n.Width == pointerWidth:
			found = append(found, n)
		case n.Is(op.Select):
			todo = append(todo, n.In[1:]...)
		case n.Is(op.Sub):
			todo = append(todo, n.In[0])
		case n.Kind == pssa.Mu, n.Kind == pssa.Eta, n.Is(op.Add), n.Is(op.Trunc), n.Is(op.ZExt):
			todo = append(todo, n.In...)
		}
	}
	return found
}
