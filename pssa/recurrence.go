package pssa

import (
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
)

// slackDistance is the distance from which a generator is taken to close no cycle.
const slackDistance = 4

// Recurrences numbers, from 1, the sets of r's nodes that lie on cycles through its iterations.
// An inner loop counts as one node, and a cycle through a load's token alone does not count.
func (r *Region) Recurrences() map[*Node]int {
	recurrent := map[*Node]int{}
	if r.Loop == nil {
		return recurrent
	}
	// Each node is two vertices: its start, which gives its token, and its value.
	start := func(n *Node) simple.Node { return simple.Node(2 * n.ID) }
	value := func(n *Node) simple.Node { return simple.Node(2*n.ID + 1) }
	waits := simple.NewDirectedGraph()
	values := map[int64]*Node{}
	for n := range r.All() {
		user := r.Holder(n)
		values[value(user).ID()] = user
		if user.Kind == Store || user.Kind == Generator { // their token is all that they give
			values[start(user).ID()] = user
		}
		waits.SetEdge(simple.Edge{F: start(user), T: value(user)})
		for _, x := range n.In {
			if source := r.Holder(x); source != nil && source != user {
				waits.SetEdge(simple.Edge{F: value(source), T: start(user)})
			}
		}
		for _, from := range n.After {
			if n == user && n.Kind != Check && (n.Kind != Generator || n.Imm < slackDistance) {
				if from.Kind == Loop {
					waits.SetEdge(simple.Edge{F: value(from), T: start(user)})
				} else {
					waits.SetEdge(simple.Edge{F: start(from), T: start(user)})
				}
			}
		}
		if again := r.Loop.Continue(); n == user && n.Kind == Mu && again.Region == r {
			waits.SetEdge(simple.Edge{F: value(again), T: start(n)})
		}
	}
	for i, component := range topo.TarjanSCC(waits) {
		for _, vertex := range component {
			if n := values[vertex.ID()]; n != nil && len(component) > 1 {
				recurrent[n] = i + 1
			}
		}
	}
	return recurrent
}
