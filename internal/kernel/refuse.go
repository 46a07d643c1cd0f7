package kernel

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// refusals returns the places that have no circuit.
func (e *editor) refusals() []source.Error {
	var found []source.Error
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if cause := refusal(v); cause != "" {
				found = append(found, source.Error{Pos: cmp.Or(v.Pos, b.Pos, e.f.Pos), Cause: cause})
			}
		}
	}
	return found
}

var (
	jumpFunction   = regexp.MustCompile(`^_*(sig)?(set|long)jmp(_chk)?$|^(get|set|make|swap)context$`)
	threadFunction = regexp.MustCompile(`^(pthread|thrd|mtx|cnd|tss|omp|__kmpc)_|^v?fork$`)
)

func refusal(v *ssa.Value) string {
	switch {
	case v.Kind == ssa.Unsupported:
		return v.Name + " has no circuit; replace it, or move it out of the top function"
	case v.Kind != ssa.Call, isHostCall(v):
		return ""
	case v.Callee() == nil:
		return "this call through a pointer has no circuit, since no input takes the address of a function of its type; " +
			"add the file that does"
	}
	switch name := v.Callee().Name; {
	case jumpFunction.MatchString(name):
		return name + " has no circuit, since it jumps from one function into another; return a status instead"
	case threadFunction.MatchString(name):
		return name + " has no circuit, since a circuit has no threads; write the work as a loop"
	default:
		return fmt.Sprintf("no input defines %s, so it has no circuit; "+
			"add the file that defines it, or move the call out of the top function", name)
	}
}

// report joins errors in source order. A place that was inlined many times appears once.
func report(found []source.Error) error {
	slices.SortFunc(found, func(a, b source.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Cause, b.Cause))
	})
	return errors.Join(mapped(slices.Compact(found), func(e source.Error) error { return &e })...)
}

func findTop(p *ssa.Program, name string) (*ssa.Func, error) {
	switch f := p.Func(name); {
	case f == nil:
		return nil, source.Pos{}.Errorf("no function is called %q; %s", name, suggest(p, name))
	case len(f.Blocks) == 0:
		return nil, f.Pos.Errorf("the top function %s is declared but not defined; add the file that defines it", name)
	case f.Variadic:
		return nil, f.Pos.Errorf("the top function %s is variadic, but a circuit has fixed ports; "+
			"give it a fixed list of parameters", name)
	default:
		return f, nil
	}
}

// suggest names the defined functions that are nearest to name.
func suggest(p *ssa.Program, name string) string {
	const most = 5
	var names []string
	distances := map[string]int{}
	for _, f := range p.Funcs {
		if len(f.Blocks) > 0 && f.Pos != source.Library {
			names = append(names, f.Name)
			distances[f.Name] = editDistance(strings.ToLower(name), strings.ToLower(f.Name))
		}
	}
	if len(names) == 0 {
		return "the input defines no function at all"
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return "give --top one that the input defines, such as " + strings.Join(names[:min(len(names), most)], ", ")
}

// editDistance returns the fewest insertions, deletions and changes of a byte that turn a into b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
