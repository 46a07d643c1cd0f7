package kernel

import (
	"regexp"
	"slices"
	"strings"

	"pegasus/internal/host/libc"
	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

// endsProgram lists the host's functions that do not return, however the program declares them.
var endsProgram = []string{"exit", "_exit", "_Exit", "abort", "__assert_fail", record.StackOverflow}

// movesNoPointer lists functions that neither load nor store a pointer. Any other is taken to do both.
var movesNoPointer = []string{"printf", "fprintf", "sprintf", "snprintf", "puts", "fputs", "putc", "fputc", "fwrite",
	"fflush", "getc", "fgetc", "fgets", "atoi", "atol", "__assert_fail"}

// isHostCall reports whether v calls a function that the host supplies.
func isHostCall(v *ssa.Value) bool {
	if v.Kind != ssa.Call || v.Callee() == nil || len(v.Callee().Blocks) > 0 {
		return false
	}
	_, supplied := libc.Lookup(v.Callee().Name)
	return supplied || v.Callee().Name == record.StackOverflow
}

// hostCalls lowers the calls of the host to accesses of its port.
type hostCalls struct {
	functions []record.HostFunction
	usesErrno bool // then every call may write memory that no argument names
}

// lowerHostCalls returns the functions that the kernel calls, by number.
//
//	r = call f(a, b)   =>   store argument, a;  store argument, b;  store call, number of f;  r = load result
func (e *editor) lowerHostCalls() []record.HostFunction {
	var h hostCalls
	e.operands(func(v *ssa.Value) {
		h.usesErrno = h.usesErrno || v.Kind == ssa.FuncAddr && v.Func.Name == "__errno_location"
	})
	used := map[*ssa.Value]bool{}
	e.operands(func(v *ssa.Value) { used[v] = true })
	results := map[*ssa.Value][]*ssa.Value{}
	for _, b := range e.f.Blocks {
		for _, v := range b.Values {
			if v.Kind == ssa.Result && used[v] {
				results[v.Args[0]] = append(results[v.Args[0]], v)
			}
		}
	}
	e.rewrite(func(c *cursor, v *ssa.Value) bool {
		if isHostCall(v) {
			h.lower(c, v, results[v])
		}
		return isHostCall(v) || v.Kind == ssa.Result && isHostCall(v.Args[0])
	})
	e.prune()
	return h.functions
}

func (h *hostCalls) lower(c *cursor, call *ssa.Value, results []*ssa.Value) {
	name, pointers := call.Callee().Name, pointerArguments(call)
	if h.usesErrno {
		pointers = append(pointers, c.constant(64, ssa.HeapBase))
	}
	for _, arg := range call.Args[1:] {
		c.hostAccess(ssa.Store, ssa.HostArgument, c.resize(arg, 64))
	}
	store := c.hostAccess(ssa.Store, ssa.HostCall, append([]*ssa.Value{c.constant(64, h.number(call))}, pointers...)...)
	if !slices.Contains(movesNoPointer, name) {
		store.Flags |= ssa.MovesPointers
	}
	if len(results) > 0 {
		load := c.hostAccess(ssa.Load, ssa.HostResult, pointers...)
		load.Type = ssa.Type{Width: 64, Class: results[0].Class}
		for _, r := range results {
			c.replace(r, c.passed([]*ssa.Value{load}, int(r.Imm), r.Width))
		}
	}
	if slices.Contains(endsProgram, name) {
		c.leave(ssa.Unreachable, nil)
		c.block = c.f.NewBlock()
	}
}

func (c *cursor) hostAccess(kind ssa.Kind, address uint64, operands ...*ssa.Value) *ssa.Value {
	return c.emit(ssa.Value{Kind: kind, Flags: ssa.Volatile | ssa.Host, Align: maxAccess,
		Args: append([]*ssa.Value{c.constant(64, address)}, operands...)})
}

func (h *hostCalls) number(call *ssa.Value) uint64 {
	f := record.HostFunction{Name: call.Callee().Name}
	if f.Name == record.StackOverflow {
		f.Pos = call.Pos
	}
	if !slices.Contains(h.functions, f) {
		h.functions = append(h.functions, f)
	}
	return uint64(slices.Index(h.functions, f))
}

// pointerArguments returns the arguments through which a call may reach memory.
func pointerArguments(call *ssa.Value) []*ssa.Value {
	var pointers []*ssa.Value
	params, numbersOnly := call.Callee().Params, printsNumbersOnly(call)
	for i, arg := range call.Args[1:] {
		if arg.Width == 64 && (i < len(params) && params[i].Class == ssa.Pointer || i >= len(params) && !numbersOnly) {
			pointers = append(pointers, arg)
		}
	}
	return pointers
}

var pointerDirective = regexp.MustCompile(`%[^a-zA-Z%]*[hlqLjzZt]*[sn]`)

// printsNumbersOnly reports whether call is a printf whose format is known and follows no pointer.
func printsNumbersOnly(call *ssa.Value) bool {
	f := call.Callee()
	if !f.Variadic || !strings.HasSuffix(f.Name, "printf") || len(f.Params) >= len(call.Args) {
		return false
	}
	format := call.Args[len(f.Params)]
	return format.Kind == ssa.GlobalAddr && format.Global.Constant && !pointerDirective.Match(format.Global.Init)
}
