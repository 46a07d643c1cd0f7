package arith

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pegasus/internal/op"
)

// maxStages bounds a chosen latency, well above the steps of the longest unit.
const maxStages = 256

// A family is the operators that share one name in a list of latencies.
type family struct {
	name string
	ops  []op.Op
}

var families = [...]family{
	{"mul", []op.Op{op.Mul}},
	{"div", []op.Op{op.UDiv, op.SDiv, op.URem, op.SRem}},
	{"fadd", []op.Op{op.FAdd, op.FSub}},
	{"fmul", []op.Op{op.FMul}},
	{"fdiv", []op.Op{op.FDiv}},
	{"fsqrt", []op.Op{op.FSqrt}},
}

// Latencies fixes the register stages of some operators. The zero value leaves them all to the clock.
type Latencies struct {
	fixed  [len(families)]bool
	stages [len(families)]int
}

// ParseLatencies reads a list such as "mul=3,fadd=6". The empty list fixes nothing.
func ParseLatencies(list string) (Latencies, error) {
	var l Latencies
	if strings.TrimSpace(list) == "" {
		return l, nil
	}
	for item := range strings.SplitSeq(list, ",") {
		if err := l.fix(item); err != nil {
			return Latencies{}, fmt.Errorf("latency %q: %w", item, err)
		}
	}
	return l, nil
}

// Override fixes the stages of one operator, in place of any earlier choice.
func (l *Latencies) Override(name, stages string) error {
	if i := slices.Index(Families(), name); i >= 0 {
		l.fixed[i] = false
	}
	return l.fix(name + "=" + stages)
}

func (l *Latencies) fix(item string) error {
	name, number, _ := strings.Cut(item, "=")
	name = strings.TrimSpace(name)
	i := slices.IndexFunc(families[:], func(f family) bool { return f.name == name })
	if i < 0 {
		return fmt.Errorf("unknown operator; write OP=N, where OP is one of %s", strings.Join(Families(), ", "))
	}
	stages, err := strconv.Atoi(strings.TrimSpace(number))
	if err != nil || stages < 0 || stages > maxStages {
		return fmt.Errorf("write %s=N, where N is a number of stages from 0 to %d", name, maxStages)
	}
	if l.fixed[i] {
		return fmt.Errorf("%s is given twice; keep one", name)
	}
	l.fixed[i], l.stages[i] = true, stages
	return nil
}

func (l Latencies) of(o op.Op) (stages int, fixed bool) {
	if i := familyOf(o); i >= 0 {
		return l.stages[i], l.fixed[i]
	}
	return 0, false
}

func familyOf(o op.Op) int {
	return slices.IndexFunc(families[:], func(f family) bool { return slices.Contains(f.ops, o) })
}

// Family returns the name of an operator in a list of latencies, and whether l fixes its stages.
func (l Latencies) Family(o op.Op) (name string, fixed bool) {
	if i := familyOf(o); i >= 0 {
		return families[i].name, l.fixed[i]
	}
	return "", false
}

// Families returns the operators that ParseLatencies takes.
func Families() []string {
	var names []string
	for _, f := range families {
		names = append(names, f.name)
	}
	return names
}
