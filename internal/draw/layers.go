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

// splitWires gives each wire a point in every layer that it passes. Those of one value share their points.
func (f *frame) splitWires() {
	type trunk struct {
		root          end
		style         edgeStyle
		layer         int
		back, upwards bool
	}
	points := map[trunk]*vertex{}
	for _, w := range f.wires {
		from, to, step := w.upper, w.lower, 1
		if w.upwards {
			from, to, step = to, from, -1
		}
		previous := from
		for i := from.at.layer + step; i != to.at.layer; i += step {
			key := trunk{from, w.style, i, w.back, w.upwards}
			if points[key] == nil {
				points[key] = &vertex{layer: i}
				f.layers[i].vertices = append(f.layers[i].vertices, points[key])
				f.link(w, previous, end{at: points[key]}, false)
			}
			previous = end{at: points[key]}
		}
		f.link(w, previous, to, w.target != nil)
	}
}

func (f *frame) link(w wire, from, to end, tip bool) {
	if w.upper, w.lower = from, to; w.upwards {
		w.upper, w.lower = to, from
	}
	l := &link{wire: w, tip: tip, upperOffset: w.upper.offset(), lowerOffset: w.lower.offset()}
	w.upper.at.down = append(w.upper.at.down, l)
	w.lower.at.up = append(w.lower.at.up, l)
	f.links = append(f.links, l)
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
