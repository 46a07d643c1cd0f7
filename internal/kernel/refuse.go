package kernel

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// refusals returns the places that have no circuit, once inlining has done what it can.
func (in *inliner) refusals() []source.Error {
	var found []source.Error
	for _, b := range in.f.Blocks {
		for _, v := range b.Values {
			if cause := refusal(v); cause != "" {
				found = append(found, source.Error{Pos: cmp.Or(v.Pos, b.Pos, in.f.Pos), Cause: cause})
			}
		}
	}
	return found
}

func refusal(v *ssa.Value) string {
	switch {
	case v.Kind == ssa.Unsupported:
		return v.Name + " has no circuit; replace it, or move it out of the top function"
	case v.Kind == ssa.Alloca && len(v.Args) > 0:
		return "a variable-length array has no circuit; give it a constant size"
	case v.Kind != ssa.Call:
		return ""
	case v.Callee() == nil:
		return "a call through a function pointer has no circuit; call the function by its name"
	case strings.HasPrefix(v.Callee().Name, "llvm.va_"):
		return "a variable list of arguments has no circuit; give the function a fixed list of parameters"
	case len(v.Callee().Blocks) == 0:
		return fmt.Sprintf("no input defines %s, so it has no circuit; "+
			"add the file that defines it, or move the call out of the top function", v.Callee().Name)
	}
	return fmt.Sprintf("the call of %s is recursive, and the circuit has no stack; write it as a loop", v.Callee().Name)
}

// report joins errors in source order. A place that was inlined many times appears once.
func report(found []source.Error) error {
	slices.SortFunc(found, func(a, b source.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Cause, b.Cause))
	})
	return errors.Join(mapped(slices.Compact(found), func(e source.Error) error { return &e })...)
}

// tooLarge explains why inlining stopped. Functions that call each other in a ring are the likelier fault.
func (in *inliner) tooLarge() error {
	var recursive []source.Error
	for call, frame := range in.frames {
		if frame.within(call.Callee()) {
			recursive = append(recursive, source.Error{Pos: call.Pos, Cause: refusal(call)})
		}
	}
	return cmp.Or(report(recursive), in.f.Pos.Errorf("%s has more than %d instructions once its calls are inlined; "+
		"choose a smaller top function, or call its large functions from fewer places", in.f.Name, maxSize))
}

// refuseRepeatedAllocas marks each Alloca in a loop of its own function, which is a new object every time.
func (e *editor) refuseRepeatedAllocas() {
	for _, l := range e.loops().All {
		for _, b := range l.Blocks {
			for _, v := range b.Values {
				if v.Kind == ssa.Alloca {
					v.Kind, v.Name = ssa.Unsupported, "a variable-length array or alloca inside a loop"
				}
			}
		}
	}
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
		if len(f.Blocks) > 0 {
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
