package ssa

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
