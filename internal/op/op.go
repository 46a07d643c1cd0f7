// Package op is the table of pure operators, shared by the folder, the interpreters and the back ends.
//
// A value has 1 to 64 bits and is held zero-extended in a uint64; a float is its IEEE 754 bits.
// Operators may run speculatively, so each has a result for every input.
package op

// Op is a pure operator.
type Op uint8

// The operators. Comparisons give one bit; Select takes a one-bit condition and then two arms.
const (
	None Op = iota
	Add
	Sub
	Mul
	UDiv
	SDiv
	URem
	SRem
	And
	Or
	Xor
	Shl
	LShr
	AShr
	Eq
	Ne
	ULT
	ULE
	SLT
	SLE
	Select
	ZExt
	SExt
	Trunc
	FAdd
	FSub
	FMul
	FDiv
	FSqrt
	FEq
	FLT
	FLE
	FUnordered
	FToS
	FToU
	SToF
	UToF
	FResize
	count
)

// Shape gives the widths of one use of an operator: of its result, and of its last operand.
type Shape struct{ Out, In uint8 }

// Info is one row of the table.
type Info struct {
	Name     string
	Arity    int
	Commutes bool
	// Resizes says that the result's width differs from the operands'.
	Resizes bool
	// Verilog is an expression over {a}, {b} and {c}. It is empty for a cast, which is wiring,
	// and for an operator that needs a unit of its own.
	Verilog string
	// Eval may leave bits set above the result's width.
	Eval func(s Shape, a, b, c uint64) uint64
}

var table = [count]Info{
	Add:    {Name: "add", Arity: 2, Commutes: true, Verilog: "{a} + {b}", Eval: add},
	Sub:    {Name: "sub", Arity: 2, Verilog: "{a} - {b}", Eval: sub},
	Mul:    {Name: "mul", Arity: 2, Commutes: true, Eval: mul},
	UDiv:   {Name: "udiv", Arity: 2, Eval: udiv},
	SDiv:   {Name: "sdiv", Arity: 2, Eval: sdiv},
	URem:   {Name: "urem", Arity: 2, Eval: urem},
	SRem:   {Name: "srem", Arity: 2, Eval: srem},
	And:    {Name: "and", Arity: 2, Commutes: true, Verilog: "{a} & {b}", Eval: and},
	Or:     {Name: "or", Arity: 2, Commutes: true, Verilog: "{a} | {b}", Eval: or},
	Xor:    {Name: "xor", Arity: 2, Commutes: true, Verilog: "{a} ^ {b}", Eval: xor},
	Shl:    {Name: "shl", Arity: 2, Verilog: "{a} << {b}", Eval: shl},
	LShr:   {Name: "lshr", Arity: 2, Verilog: "{a} >> {b}", Eval: lshr},
	AShr:   {Name: "ashr", Arity: 2, Verilog: "$signed({a}) >>> {b}", Eval: ashr},
	Eq:     {Name: "eq", Arity: 2, Commutes: true, Resizes: true, Verilog: "{a} == {b}", Eval: eq},
	Ne:     {Name: "ne", Arity: 2, Commutes: true, Resizes: true, Verilog: "{a} != {b}", Eval: ne},
	ULT:    {Name: "ult", Arity: 2, Resizes: true, Verilog: "{a} < {b}", Eval: ult},
	ULE:    {Name: "ule", Arity: 2, Resizes: true, Verilog: "{a} <= {b}", Eval: ule},
	SLT:    {Name: "slt", Arity: 2, Resizes: true, Verilog: "$signed({a}) < $signed({b})", Eval: slt},
	SLE:    {Name: "sle", Arity: 2, Resizes: true, Verilog: "$signed({a}) <= $signed({b})", Eval: sle},
	Select: {Name: "select", Arity: 3, Verilog: "{a} ? {b} : {c}", Eval: choose},
	ZExt:   {Name: "zext", Arity: 1, Resizes: true, Eval: keep},
	SExt:   {Name: "sext", Arity: 1, Resizes: true, Eval: sext},
	Trunc:  {Name: "trunc", Arity: 1, Resizes: true, Eval: keep},

	FAdd:       {Name: "fadd", Arity: 2, Eval: fadd},
	FSub:       {Name: "fsub", Arity: 2, Eval: fsub},
	FMul:       {Name: "fmul", Arity: 2, Eval: fmul},
	FDiv:       {Name: "fdiv", Arity: 2, Eval: fdiv},
	FSqrt:      {Name: "fsqrt", Arity: 1, Eval: fsqrt},
	FEq:        {Name: "feq", Arity: 2, Commutes: true, Resizes: true, Eval: feq},
	FLT:        {Name: "flt", Arity: 2, Resizes: true, Eval: flt},
	FLE:        {Name: "fle", Arity: 2, Resizes: true, Eval: fle},
	FUnordered: {Name: "funordered", Arity: 2, Commutes: true, Resizes: true, Eval: funordered},
	FToS:       {Name: "ftos", Arity: 1, Resizes: true, Eval: ftos},
	FToU:       {Name: "ftou", Arity: 1, Resizes: true, Eval: ftou},
	SToF:       {Name: "stof", Arity: 1, Resizes: true, Eval: stof},
	UToF:       {Name: "utof", Arity: 1, Resizes: true, Eval: utof},
	FResize:    {Name: "fresize", Arity: 1, Resizes: true, Eval: fresize},
}

// Info returns o's row.
func (o Op) Info() *Info { return &table[o] }

func (o Op) String() string { return table[o].Name }

// Eval applies o. Operands that it does not take are ignored.
func (o Op) Eval(s Shape, a, b, c uint64) uint64 { return table[o].Eval(s, a, b, c) & Mask(s.Out) }

// IsFloat reports whether o reads or makes a floating-point number.
func (o Op) IsFloat() bool { return o >= FAdd }

// IsDivision reports whether o is an integer quotient or remainder.
func (o Op) IsDivision() bool { return o >= UDiv && o <= SRem }

// IsShift reports whether o shifts its first operand by its second.
func (o Op) IsShift() bool { return o >= Shl && o <= AShr }

// IsCast reports whether o only widens or narrows an integer.
func (o Op) IsCast() bool { return o >= ZExt && o <= Trunc }

// Named returns the operator that prints as name.
func Named(name string) (Op, bool) {
	for o := None + 1; o < count; o++ {
		if table[o].Name == name {
			return o, true
		}
	}
	return None, false
}

// Mask returns a value whose low width bits are set.
func Mask(width uint8) uint64 { return ^uint64(0) >> (64 - width) }

// Signed reads the low width bits of v as two's complement.
func Signed(v uint64, width uint8) int64 { return int64(v<<(64-width)) >> (64 - width) }
