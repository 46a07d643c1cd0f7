package arith

import (
	"fmt"
	"slices"
	"sort"
)

// A chain is the delays of steps of logic that follow each other. A register may follow any step.
type chain []Picos

// A layout gives the number of registers after each step of a chain.
type layout []int

// spread places exactly so many registers, so that the period is the shortest possible.
// Those that are not needed for that follow the last step.
func (c chain) spread(stages int) layout {
	padded := slices.Clone(c)
	padded[0] += outerMargin - innerMargin
	padded = append(padded, outerMargin-innerMargin)
	limit := sort.Search(int(padded.total()), func(limit int) bool {
		return Picos(limit) >= slices.Max(padded) && padded.cutAt(Picos(limit)).stages() <= stages
	})
	l := padded.cutAt(Picos(limit))[:len(c)]
	l[len(c)-1] += stages - l.stages()
	return l
}

// cutAt puts a register wherever the next step would exceed the limit.
func (c chain) cutAt(limit Picos) layout {
	l := make(layout, len(c))
	var path Picos
	for i, step := range c {
		if path += step; path > limit && i > 0 {
			l[i-1], path = 1, step
		}
	}
	return l
}

func (c chain) total() (sum Picos) {
	for _, step := range c {
		sum += step
	}
	return sum
}

// unit returns the timing of c under l, as an instance of the module.
func (c chain) unit(l layout, module string, params []Param) Unit {
	paths := []Picos{0}
	for i, step := range c {
		paths[len(paths)-1] += step
		paths = append(paths, make([]Picos, l[i])...)
	}
	u := Unit{Module: module, Params: params, Stages: l.stages(), In: paths[0]}
	if u.Stages > 0 {
		u.Out = paths[u.Stages]
	}
	if u.Stages > 1 {
		u.Between = slices.Max(paths[1:u.Stages])
	}
	return u
}

func (l layout) stages() (sum int) {
	for _, registers := range l {
		sum += registers
	}
	return sum
}

// cutsPerParam keeps each part of a mask within a Verilog integer.
const cutsPerParam = 24

// params spells a layout from spread: bit i of {..., CUTS1, CUTS0} puts a register after step i,
// and OUT_STAGES counts those after the last step.
func (l layout) params() []Param {
	var params []Param
	for part := range slices.Chunk(l[:len(l)-1], cutsPerParam) {
		mask := 0
		for i, registers := range part {
			mask |= registers << i
		}
		params = append(params, Param{fmt.Sprint("CUTS", len(params)), mask})
	}
	return append(params, Param{"OUT_STAGES", l[len(l)-1]})
}
