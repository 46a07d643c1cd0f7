package draw

import (
	"cmp"
	"math"
	"slices"
)

// Distances in pixels.
const (
	boxGap, pointGap            = 14, 8
	leastLayerGap, mostLayerGap = 26, 110
	frameMargin, headingHeight  = 14, 22
)

// The rounds of ordering and of straightening. More change little.
const orderRounds, settleRounds = 12, 24

// arrange lays out f, inner frames first, in the four steps of Sugiyama's method: layers, the order
// within each, x, and y.
func (f *frame) arrange() {
	for _, v := range f.vertices {
		if v.inner != nil {
			v.inner.arrange()
		}
	}
	f.assignLayers()
	f.splitWires()
	f.order()
	for round := range settleRounds {
		f.sweep(round, func(row []*vertex) { settle(row, true, true) })
	}
	f.fitWidth()
	for _, v := range f.vertices {
		v.spreadEnds()
	}
	f.stack()
}

// sweep visits the layers downwards in even rounds and upwards in odd ones.
func (f *frame) sweep(round int, visit func([]*vertex)) {
	for i := range f.layers {
		if round%2 == 1 {
			i = len(f.layers) - 1 - i
		}
		visit(f.layers[i].vertices)
	}
}

// order sorts each layer by where its neighbours are, again and again, and keeps the order with the fewest crossings.
func (f *frame) order() {
	best, fewest := map[*vertex]float64{}, math.MaxInt
	for round := range orderRounds {
		down := round%2 == 0
		f.sweep(round, func(row []*vertex) {
			for _, v := range row {
				v.x, _ = v.pull(down, !down)
			}
			sortByX(row)
			settle(row, down, !down)
		})
		if count := f.crossings(); count < fewest {
			fewest = count
			f.each(func(v *vertex) { best[v] = v.x })
		}
	}
	f.each(func(v *vertex) { v.x = best[v] })
	f.sweep(0, sortByX)
}

func sortByX(row []*vertex) {
	slices.SortStableFunc(row, func(a, b *vertex) int { return cmp.Compare(a.x, b.x) })
}

func (f *frame) each(visit func(*vertex)) {
	for _, row := range f.layers {
		for _, v := range row.vertices {
			visit(v)
		}
	}
}

// pull returns the x at which v's links are most upright, and how much that matters.
func (v *vertex) pull(up, down bool) (x, weight float64) {
	weight = 0.01
	sum := float64(weight * v.x) // the conversions forbid fused arithmetic, which differs between machines
	add := func(l *link, x float64) {
		w := 1.0
		if l.upper.at.isPoint() && l.lower.at.isPoint() {
			w = 8 // long wires stay straight
		}
		sum, weight = sum+float64(w*x), weight+w
	}
	for i := 0; up && i < len(v.up); i++ {
		add(v.up[i], v.up[i].upperX()-v.up[i].lowerOffset)
	}
	for i := 0; down && i < len(v.down); i++ {
		add(v.down[i], v.down[i].lowerX()-v.down[i].upperOffset)
	}
	return sum / weight, weight
}

// settle moves the vertices as near their pulls as their order and widths allow, by least squares:
// neighbours that would overlap become a block, which moves as one.
func settle(row []*vertex, up, down bool) {
	type block struct {
		first       int
		sum, weight float64
	}
	var blocks []block
	offsets := make([]float64, len(row))
	for i, v := range row {
		if i > 0 {
			gap := float64(boxGap)
			if v.isPoint() && row[i-1].isPoint() {
				gap = pointGap
			}
			offsets[i] = offsets[i-1] + (row[i-1].w+v.w)/2 + gap
		}
		x, weight := v.pull(up, down)
		b := block{i, float64(weight * (x - offsets[i])), weight}
		for n := len(blocks) - 1; n >= 0 && blocks[n].sum/blocks[n].weight > b.sum/b.weight; n-- {
			b, blocks = block{blocks[n].first, blocks[n].sum + b.sum, blocks[n].weight + b.weight}, blocks[:n]
		}
		blocks = append(blocks, b)
	}
	next := len(row)
	for _, b := range slices.Backward(blocks) {
		for ; next > b.first; next-- {
			row[next-1].x = b.sum/b.weight + offsets[next-1]
		}
	}
}

func (f *frame) fitWidth() {
	left, right := math.Inf(1), math.Inf(-1)
	f.each(func(v *vertex) { left, right = min(left, v.x-v.w/2), max(right, v.x+v.w/2) })
	f.self.w = max(right-left, textWidth(f.heading)) + 2*frameMargin
	f.each(func(v *vertex) { v.x += (f.self.w - left - right) / 2 })
}

// spreadEnds gives each link that ends at v its own place on the border, in the order of their far ends.
func (v *vertex) spreadEnds() {
	const mostApart = 16
	place := func(i, count int) float64 {
		return (float64(i) - float64(count-1)/2) * min(mostApart, v.w/float64(count+1))
	}
	up := slices.DeleteFunc(slices.Clone(v.up), func(l *link) bool { return l.lower.port != nil })
	slices.SortStableFunc(up, func(a, b *link) int { return cmp.Compare(a.upperX(), b.upperX()) })
	for i, l := range up {
		l.lowerOffset = place(i, len(up))
	}
	down := slices.DeleteFunc(slices.Clone(v.down), func(l *link) bool { return l.upper.port != nil })
	slices.SortStableFunc(down, func(a, b *link) int { return cmp.Compare(a.lowerX(), b.lowerX()) })
	for i, l := range down {
		l.upperOffset = place(i, len(down))
	}
}

// stack gives each layer its height, and more room below it if links run far sideways.
func (f *frame) stack() {
	y := 0.0
	for i := range f.layers {
		row, gap := &f.layers[i], float64(frameMargin)
		row.top, row.bottom = y, y
		if i == 0 {
			row.bottom, gap = headingHeight, 4
		}
		for _, v := range row.vertices {
			row.bottom = max(row.bottom, y+v.h)
			for _, l := range v.down {
				gap = max(gap, leastLayerGap, min(mostLayerGap, math.Abs(l.upperX()-l.lowerX())/6))
			}
		}
		for _, v := range row.vertices {
			v.y = (row.top + row.bottom - v.h) / 2
		}
		f.self.h, y = row.bottom, row.bottom+gap
	}
}
