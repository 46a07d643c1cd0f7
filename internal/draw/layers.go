package draw

import (
	"cmp"
	"slices"

	"pegasus/pssa"
)

// widestLayer bounds the boxes side by side, so that many independent nodes make no endless row.
const widestLayer = 8

type layer struct {
	vertices    []*vertex
	top, bottom float64
}

// link is the part of a wire between two neighbouring layers.
type link struct {
	wire
	tip                      bool    // it ends at the wire's target
	gathered                 bool    // it may carry the tokens of several sources
	upperOffset, lowerOffset float64 // from the middle of each vertex
}

func (v *vertex) isPoint() bool { return v.node == nil }

// assignLayers puts each vertex below all that feed it, and then lowers those whose wires that shortens.
func (f *frame) assignLayers() {
	slices.SortStableFunc(f.vertices, func(a, b *vertex) int { return cmp.Compare(a.rank, b.rank) })
	above, below := map[*vertex][]*vertex{}, map[*vertex][]*vertex{}
	for _, w := range f.wires {
		above[w.lower.at] = append(above[w.lower.at], w.upper.at)
		below[w.upper.at] = append(below[w.upper.at], w.lower.at)
	}
	boxes, last := map[int]int{}, 1
	for _, v := range f.vertices {
		if v.rank == bottomRank {
			v.layer = last
		} else if !v.isPoint() {
			v.layer = 1
			for _, u := range above[v] {
				v.layer = max(v.layer, u.layer+1)
			}
			for boxes[v.layer] >= widestLayer {
				v.layer++
			}
			boxes[v.layer]++
			last = max(last, v.layer+1)
		}
	}
	for _, v := range slices.Backward(f.vertices) {
		if v.isPoint() || v.node.Kind == pssa.Mu && v.node.Region == f.region || len(above[v]) > len(below[v]) || len(below[v]) == 0 {
			continue
		}
		lowest := slices.MinFunc(below[v], func(a, b *vertex) int { return a.layer - b.layer }).layer - 1
		for lowest > v.layer && boxes[lowest] >= widestLayer {
			lowest--
		}
		boxes[v.layer]--
		boxes[lowest]++
		v.layer = lowest
	}
	f.layers = make([]layer, last+1)
	for _, v := range f.vertices {
		f.layers[v.layer].vertices = append(f.layers[v.layer].vertices, v)
	}
}

// trunk names a point that all the wires of one source, or all those of one target, share.
type trunk struct {
	root                   end
	style                  edgeStyle
	layer                  int
	back, upwards, gathers bool
}

// splitWires gives each wire a point in every layer that it passes. Wires share the points of their
// source; tokens share those of their target if more of them meet there.
func (f *frame) splitWires() {
	leaving, arriving := map[end]int{}, map[end]int{}
	for _, w := range f.wires {
		if from, to := w.ends(); w.style == tokenEdge {
			leaving[from]++
			arriving[to]++
		}
	}
	points := map[trunk]*vertex{}
	for _, w := range f.wires {
		root, leaf := w.ends()
		gathers := w.style == tokenEdge && w.target != nil && arriving[leaf] > leaving[root]
		if gathers {
			root, leaf = leaf, root
		}
		previous, step := root, cmp.Compare(leaf.at.layer, root.at.layer)
		for i := root.at.layer + step; i != leaf.at.layer; i += step {
			key := trunk{root, w.style, i, w.back, w.upwards, gathers}
			if points[key] == nil {
				points[key] = &vertex{layer: i}
				f.layers[i].vertices = append(f.layers[i].vertices, points[key])
				f.link(link{wire: w, tip: gathers && previous == root, gathered: gathers}, previous, end{at: points[key]})
			}
			previous = end{at: points[key]}
		}
		f.link(link{wire: w, tip: w.target != nil && (!gathers || previous == root)}, previous, leaf)
	}
}

func (w wire) ends() (from, to end) {
	if w.upwards {
		return w.lower, w.upper
	}
	return w.upper, w.lower
}

func (f *frame) link(l link, a, b end) {
	if l.upper, l.lower = a, b; a.at.layer > b.at.layer {
		l.upper, l.lower = b, a
	}
	l.upperOffset, l.lowerOffset = l.upper.offset(), l.lower.offset()
	l.upper.at.down = append(l.upper.at.down, &l)
	l.lower.at.up = append(l.lower.at.up, &l)
	f.links = append(f.links, &l)
}

func (e end) offset() float64 {
	if e.port == nil {
		return 0
	}
	return e.port.x - e.at.w/2
}

func (l *link) upperX() float64 { return l.upper.at.x + l.upperOffset }
func (l *link) lowerX() float64 { return l.lower.at.x + l.lowerOffset }

// crossings counts the pairs of links that cross.
func (f *frame) crossings() (count int) {
	for _, row := range f.layers {
		var links []*link
		for _, v := range row.vertices {
			links = append(links, v.down...)
		}
		slices.SortFunc(links, func(a, b *link) int {
			return cmp.Or(cmp.Compare(a.upperX(), b.upperX()), cmp.Compare(a.lowerX(), b.lowerX()))
		})
		var ends []float64
		for _, l := range links {
			i, _ := slices.BinarySearch(ends, l.lowerX()+1e-6)
			count, ends = count+len(ends)-i, slices.Insert(ends, i, l.lowerX())
		}
	}
	return count
}
