package ssa

import "slices"

// Number is an arithmetic type of C. The zero Number is a type that is not known, or is no number.
type Number struct {
	Width    uint8
	Float    bool
	Unsigned bool
}

// Signature is what debugging information says of a function: the type of its result and
// of each parameter, or for a pointer or an array that of its elements.
type Signature struct {
	Result Number
	Params []Number
}

// Fits reports whether f takes the arguments of call and gives the results that it uses.
func (f *Func) Fits(call *Value, results []*Value) bool {
	args := call.Args[1:]
	if f.Variadic && len(args) > len(f.Params) {
		args = args[:len(f.Params)]
	}
	differs := func(r *Value) bool {
		if r.Imm >= uint64(len(f.Results)) {
			return true
		}
		given := f.Results[r.Imm]
		return given.Width != r.Width || (given.Class == Float) != (r.Class == Float)
	}
	return slices.EqualFunc(args, f.Params, func(a, b *Value) bool { return a.Width == b.Width }) &&
		!slices.ContainsFunc(results, differs)
}
