package circuit

import (
	"pegasus/internal/arith"
	"pegasus/internal/machine"
	"pegasus/internal/memsys"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// Latency estimates the cycles from a node's operands to its value, for the passes that shape the graph.
// A load is taken to hit.
func (o Options) Latency(n *pssa.Node) float64 {
	switch {
	case n.Kind == pssa.Load && o.Memory == machine.Cached && !isTable(n) && !n.IsHost():
		return float64(memsys.HitLatency(o.Machine))
	case n.IsAccess():
		return 1
	case n.Kind != pssa.Pure:
		return 0
	case !arith.NeedsUnit(n.Op):
		return float64(delay(n)) / float64(o.Clock)
	}
	module := o.module(n)
	return float64(module.Stages) + float64(module.In+module.Out)/float64(o.Clock)
}

func (o Options) module(n *pssa.Node) arith.Unit {
	use := arith.Use{Op: n.Op, Shape: n.Shape()}
	if n.Op == op.Mul || n.Op.IsDivision() {
		use.A, use.B = operand(n.In[0]), operand(n.In[1])
	}
	return arith.Plan(use, o.Clock, o.Latencies)
}
