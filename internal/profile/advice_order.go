package profile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/circuit"
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

// forOrder removes a token edge or a check that may be needless.
func (a *adviser) forOrder(l *circuit.Loop, r reason) Hint {
	if r.other == nil || r.kind == Collision || isPinned(r.node) || isPinned(r.other) {
		return Hint{}
	}
	pair := r.node.IsAccess() && r.other.IsAccess()
	if pair && r.node != r.other && a.addresses.AlwaysMeet(r.other, r.node, r.node.Region, 1) {
		return Hint{}
	}
	if a.Level < pipelinedLevel {
		return withFlags("-O3", "orders only the accesses that may touch the same address")
	}
	if h := a.restrict(l, slices.Concat(r.node.Accesses(), r.other.Accesses())); h.Text != "" {
		return h
	}
	if r.kind == Token || l.Region.Hint.Independent || !pair || !isCounted(l) || a.rowOf[l.ID] < 0 ||
		!isIndirect(r.node.Address(), l.Region) && !isIndirect(r.other.Address(), l.Region) {
		return Hint{}
	}
	return Hint{Text: fmt.Sprintf("if no iteration of the loop at %v touches what another writes, put #pragma omp simd before it; run checks the promise",
		loopPlace(l))}
}

// isPinned reports whether an effect keeps its place in the order whatever it touches.
func isPinned(n *pssa.Node) bool { return n.IsHost() || n.Flags&ssa.Volatile != 0 }

// restrict parts accesses that go through plain pointers, if these pointed to different objects in every call.
// It names all such pointers of the loop, since the next two would limit it as these did.
func (a *adviser) restrict(l *circuit.Loop, accesses []*pssa.Node) Hint {
	involved := plainPointers(accesses)
	if len(involved) == 0 || slices.ContainsFunc(involved, func(arg *pssa.Node) bool { return a.overlaps(arg, accesses) }) ||
		!slices.ContainsFunc(accesses, func(n *pssa.Node) bool { return arrayOf(n) != arrayOf(accesses[0]) }) {
		return Hint{}
	}
	if l.Parent != nil {
		accesses = slices.Concat(accesses, l.Region.Loop.Accesses())
	}
	var names []string
	for _, arg := range plainPointers(accesses) {
		if !a.overlaps(arg, accesses) {
			names = append(names, cmp.Or(arg.Name, fmt.Sprintf("parameter %d", arg.Imm+1)))
		}
	}
	if len(names) == 0 {
		return Hint{}
	}
	h := Hint{Text: fmt.Sprintf("declare %s restrict", inWords(names))}
	if len(a.objects.shared) == 0 {
		h.Text, h.Flags = h.Text+", or use --distinct-args", []string{"--distinct-args"}
	}
	h.Text += "; no two arrays overlapped in this run"
	return h
}

// overlaps reports whether an argument ever pointed into the object of another, or into a global that is accessed by name.
func (a *adviser) overlaps(arg *pssa.Node, accesses []*pssa.Node) bool {
	return a.objects.shared[int(arg.Imm)] || slices.ContainsFunc(accesses, func(n *pssa.Node) bool {
		return !n.IsPlain() && a.objects.targets[target{int(arg.Imm), n.Objects[0].Name}]
	})
}

func inWords(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

// forState lets a register carry a value that goes through memory only because another pointer's store may change it.
func (a *adviser) forState(l *circuit.Loop, r reason) Hint {
	if r.kind != Generator || r.node.Kind != pssa.Load || !r.other.IsAccess() || isPinned(r.node) || a.Level < pipelinedLevel ||
		!a.addresses.AlwaysMeet(r.other, r.node, r.node.Region, 1) {
		return Hint{}
	}
	stores := slices.DeleteFunc(l.Region.Effects(), func(n *pssa.Node) bool { return n.Kind != pssa.Store || n.IsHost() })
	return a.restrict(l, append(stores, r.node))
}

// forOrderedRecurrence opens a recurrence that goes through a token edge between different arrays.
func (a *adviser) forOrderedRecurrence(l *circuit.Loop, r reason) Hint {
	if r.kind != Recurrence || a.Level < pipelinedLevel {
		return Hint{}
	}
	path := r.recurrence.Path
	for i, n := range path {
		next := path[(i+1)%len(path)]
		if n.IsAccess() && slices.Contains(next.After, n) && next.IsAccess() && !isPinned(n) && !isPinned(next) {
			if h := a.restrict(l, []*pssa.Node{n, next}); h.Text != "" {
				return h
			}
		}
	}
	return Hint{}
}
