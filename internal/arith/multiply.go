package arith

// A multiplier cuts its operands into slices that fit a DSP48, multiplies each pair that reaches
// the result, compresses the products to two terms with carry-save adders, and adds those.
type multiplier struct {
	width        int
	a, b         Operand
	aStep, bStep int // bits in a slice, not counting a sign
}

// A DSP48 multiplies 25 by 18 bits, signs included.
const (
	wideSlice   = 24
	narrowSlice = 17
)

// The steps of a multiplier. The first register after a product goes into the middle of its DSP48.
const (
	mulOperands = iota
	mulFirstHalf
	mulSecondHalf
	mulTree
	mulSum
)

const (
	dspFirstHalf  Picos = 1416
	dspSecondHalf Picos = 1407
)

func newMultiplier(u Use) multiplier {
	operand := func(o Operand) Operand {
		if o.narrowerThan(u.Shape.In) {
			return o
		}
		return Operand{Bits: u.Shape.In}
	}
	best := multiplier{int(u.Shape.Out), operand(u.A), operand(u.B), narrowSlice, narrowSlice}
	for _, steps := range [][2]int{{wideSlice, narrowSlice}, {narrowSlice, wideSlice}} {
		m := best
		m.aStep, m.bStep = steps[0], steps[1]
		if m.products() < best.products() {
			best = m
		}
	}
	return best
}

func (m multiplier) products() (n int) {
	for i := range sliceCount(m.a, m.aStep) {
		for j := range sliceCount(m.b, m.bStep) {
			n += flag(i*m.aStep+j*m.bStep < m.width)
		}
	}
	return n
}

func sliceCount(o Operand, step int) int { return max(1, ceilDiv(int(o.Bits)-flag(o.Signed), step)) }

func (m multiplier) steps() chain {
	steps := chain{mulFirstHalf: dspFirstHalf, mulSecondHalf: dspSecondHalf, mulSum: 0}
	for terms := m.products(); terms > 2; terms -= terms / 3 {
		// Synthesis merges levels, so the later ones cost less.
		steps[mulTree] = max(LUT, steps[mulTree]+gate)
	}
	if m.products() > 1 {
		steps[mulSum] = adderDelay(m.width - narrowSlice)
	}
	return steps
}

// registerOrder lists the steps that get a register, the most useful first. Those inside a DSP48 are free.
func (m multiplier) registerOrder() []int {
	switch n := m.products(); {
	case n == 1:
		return []int{mulFirstHalf, mulSecondHalf, mulOperands, mulOperands}
	case n <= 3:
		return []int{mulFirstHalf, mulSum, mulSecondHalf, mulOperands, mulOperands}
	}
	return []int{mulFirstHalf, mulTree, mulSum, mulSecondHalf, mulOperands, mulOperands}
}

func (m multiplier) usefulStages() int { return len(m.registerOrder()) }

func (m multiplier) withStages(stages int) Unit {
	steps, order := m.steps(), m.registerOrder()
	l := make(layout, len(steps))
	for _, step := range order[:min(stages, len(order))] {
		l[step]++
	}
	l[mulSum] += stages - l.stages()
	return steps.unit(l, "pegasus_mul", []Param{
		{"WIDTH", m.width},
		{"A_BITS", int(m.a.Bits)}, {"A_SIGNED", flag(m.a.Signed)}, {"A_STEP", m.aStep},
		{"B_BITS", int(m.b.Bits)}, {"B_SIGNED", flag(m.b.Signed)}, {"B_STEP", m.bStep},
		{"IN_STAGES", l[mulOperands]},
		{"PRODUCT_STAGES", l[mulFirstHalf] + l[mulSecondHalf]},
		{"TREE_STAGES", l[mulTree]},
		{"OUT_STAGES", l[mulSum]},
	})
}
