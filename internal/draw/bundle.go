package draw

import (
	"fmt"
	"path/filepath"

	"pegasus/pssa"
)

// bundle is two or more loads, or stores, of one array in one file, with no loop between them. Flattened loops leave many.
// The generators of one distance that take a bundle's tokens are a bundle too.
type bundle struct {
	leader             *pssa.Node // the first
	count, first, last int        // the members, and their range of lines
}

// likeness is what the members of a bundle have in common.
type likeness struct {
	kind        pssa.Kind
	array, file string
	source      *bundle // of a generator's tokens
	distance    uint64
}

// findBundles returns the bundle of each node within top that is in one.
func findBundles(top *pssa.Region) map[*pssa.Node]*bundle {
	bundles, open := map[*pssa.Node]*bundle{}, map[likeness]*bundle{}
	add := func(n *pssa.Node, key likeness) {
		if b := open[key]; b != nil {
			b.count, b.first, b.last = b.count+1, min(b.first, n.Pos.Line), max(b.last, n.Pos.Line)
			bundles[b.leader], bundles[n] = b, b
		} else {
			open[key] = &bundle{n, 1, n.Pos.Line, n.Pos.Line}
		}
	}
	for _, r := range top.Regions() {
		for _, n := range r.Effects() {
			if n.Kind == pssa.Loop {
				clear(open)
			} else {
				add(n, likeness{kind: n.Kind, array: objects(n), file: n.Pos.File})
			}
		}
		for _, n := range r.Nodes {
			if n.Kind == pssa.Generator && bundles[n.After[0]] != nil {
				add(n, likeness{source: bundles[n.After[0]], distance: n.Imm})
			}
		}
		clear(open)
	}
	return bundles
}

// leader returns the node whose box stands for n's bundle, or else n.
func (p *Picture) leader(n *pssa.Node) *pssa.Node {
	if b := p.bundles[n]; b != nil {
		return b.leader
	}
	return n
}

func (b *bundle) label() string {
	if b.leader.Kind == pssa.Generator {
		return fmt.Sprintf("%d x %s", b.count, action(b.leader))
	}
	text := fmt.Sprintf("%d x %s %s", b.count, b.leader.Kind, objects(b.leader))
	switch file := filepath.Base(b.leader.Pos.File); {
	case b.first < b.last:
		return fmt.Sprintf("%s:%d-%d\n%s", file, b.first, b.last, text)
	case b.first > 0:
		return fmt.Sprintf("%s:%d\n%s", file, b.first, text)
	}
	return text
}
