// Package ssa is the program as a control-flow graph in static single assignment form.
//
// Every value is a plain bit vector of 1 to 64 bits. A pointer is a 64-bit address, and address
// arithmetic is in bytes. An aggregate, a vector or a wider integer is several values.
package ssa

import (
	"pegasus/internal/op"
	"pegasus/internal/source"
)

// The flat address space. Every object lies below 1<<32, with a gap after it.
const (
	FuncBase    = 0x0000_1000 // functions have addresses but no bytes
	GlobalBase  = 0x0010_0000
	HeapBase    = 0x5000_0000
	StackBase   = 0xd000_0000 // the host's locals
	ScratchBase = 0xe000_0000 // the circuit's locals, up to the end of the space
)

// The addresses of the 64-bit accesses that have the flag Host. The last two have further operands:
// the pointers through which the call may read and write.
const (
	HostArgument = 0  // a Store of the next argument
	HostCall     = 8  // a Store of the function's number, which makes the call
	HostResult   = 16 // a Load of its result
)

// Program is all input files, linked and laid out.
type Program struct {
	Funcs   []*Func
	Globals []*Global // by rising address

	Processor Processor
}

// Processor is what the input was compiled for. It fixes the layout of va_list and struct stat.
type Processor uint8

// The processors.
const (
	AMD64 Processor = iota
	AArch64
	OtherProcessor
)

// VaList is the layout of a va_list whose registers are used up, so that va_arg finds every argument in memory.
type VaList struct {
	Size  uint64
	Next  uint64 // the offset of the pointer to the next argument
	First uint64 // the word at the start, unless that pointer is there. All others are 0
}

// VaList returns the layout for p.
func (p Processor) VaList() VaList {
	if p == AArch64 {
		return VaList{Size: 32}
	}
	return VaList{Size: 24, Next: 8, First: 48 | 176<<32}
}

// The functions by which malloc tells the host what it does. They change nothing that a circuit computes.
const (
	NoteAllocated = "__pegasus_allocated"   // address, size
	NoteFreed     = "__pegasus_freed"       // address
	NoteBlock     = "__pegasus_check_block" // address, which must be a live block's
)

// Global is an object with a fixed address: a C global, or a local of the circuit.
type Global struct {
	Name     string
	Pos      source.Pos
	Address  uint64
	Size     uint64
	Align    uint64
	Init     []byte    // with addresses filled in; bytes past its end are 0
	Refs     []*Global // the globals whose addresses Init holds
	FuncRefs []*Func   // and the functions
	Element  Number    // its type or that of its elements, if debugging information gives one
	Constant bool
	Static   bool // no other file can name it
	Extern   bool // declared, and defined by no input
	Local    bool // a local of the circuit, at or above ScratchBase
	Private  bool // Local: the iterations of an Independent loop may take turns in it
}

// Func is a function. One that no input defines has no blocks.
type Func struct {
	Name      string
	Pos       source.Pos
	Address   uint64
	Params    []*Value // in no block
	Results   []Type
	Variadic  bool
	Signature Signature
	Blocks    []*Block // the entry first; it has no predecessors

	values, blocks int
}

// Type describes a parameter or a result to those outside the function.
type Type struct {
	Width uint8
	Class Class
}

// Class says how C reads a value's bits.
type Class uint8

// The classes. Only parameters, loads, calls and results are sure to have theirs set.
const (
	Integer Class = iota
	Pointer
	Float
)

// Kind says what a Value does.
type Kind uint8

// The kinds of values. Each comment gives Args and any other field that the kind uses.
const (
	Const       Kind = iota // Imm
	Param                   // Imm is its index
	GlobalAddr              // Global
	FuncAddr                // Func
	Pure                    // the operands of Op
	Phi                     // one for each of Block.Preds
	Alloca                  // Imm bytes and Align; with one operand, that many bytes instead
	Load                    // address; Align. Width is 8, 16, 32 or 64
	Store                   // address, data; Align. The data's width is as for Load
	Copy                    // to, from, 64-bit length; Align holds for both
	Fill                    // to, 8-bit byte, 64-bit length; Align
	Call                    // the callee's address, then its arguments; it has no value itself
	Result                  // a Call earlier in the same block; Imm is the result's index
	Unsupported             // Name says what has no meaning here; an error only where it is reached
)

// Flags are facts about a value.
type Flags uint16

// The flags.
const (
	NoSignedWrap   Flags = 1 << iota // Add, Sub, Mul, Shl: a result that wraps is never used
	NoUnsignedWrap                   // likewise
	Offset                           // Add: Args[0] is a pointer, and the sum points into the same object
	Disjoint                         // Or: the operands have no set bit in common
	NonNegative                      // ZExt: the operand's sign bit is clear
	Volatile                         // Load, Store, Copy, Fill
	MayOverlap                       // Copy: it is a memmove
	Restrict                         // Param
	Host                             // volatile Load, Store: it uses the port to the host
	Relative                         // Load, Store of the graph: its address counts from the start of its one object
	MovesPointers                    // a Store to HostCall: the function may load and store pointers
	Private                          // Alloca: an iteration of an Independent loop may have it to itself
	Promised                         // Load, Store of the graph: the promise of each Independent loop around it covers it
)

// Value is an instruction and its result. Constants and addresses stand in a block like any other.
type Value struct {
	ID int // dense within the function
	Type
	Kind   Kind
	Op     op.Op
	Flags  Flags
	Align  uint32 // in bytes, at least 1 where the kind uses it
	Args   []*Value
	Imm    uint64
	Global *Global
	Func   *Func
	Block  *Block
	Name   string // the C variable, if known
	Pos    source.Pos
}

// Exit says how control leaves a Block.
type Exit uint8

// The exits. Each comment gives Controls and Succs.
const (
	Unreachable Exit = iota // none
	Jump                    // one successor
	If                      // a one-bit condition; the successors for true and for false
	Switch                  // a value; the default successor, then one for each of Cases
	Return                  // the function's results
)

// Block is a basic block.
type Block struct {
	ID       int      // dense within the function
	Values   []*Value // phis first
	Exit     Exit
	Controls []*Value
	Cases    []uint64
	Succs    []*Block   // may repeat
	Preds    []*Block   // each once, however many of its edges lead here
	Pos      source.Pos // of the exit
	Loop     *LoopHint  // set where the exit is a loop's back edge
}

// LoopHint is what the source says about a loop.
type LoopHint struct {
	Pos         source.Pos // of the loop statement
	MustEnd     bool       // C lets the compiler assume that it ends
	Independent bool       // a pragma promises that no iteration depends on another through memory
	Unroll      int        // the count of an unroll pragma, or UnrollFully, or 0
	Record      string     // on a back edge of the input: the IR's name for the loop statement, if it has one
}

// UnrollFully is the count of an unroll pragma that gives none.
const UnrollFully = 1 << 30

// Func returns the function called name, or nil.
func (p *Program) Func(name string) *Func {
	for _, f := range p.Funcs {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Shape returns the widths of a Pure value.
func (v *Value) Shape() op.Shape { return op.Shape{Out: v.Width, In: v.Args[len(v.Args)-1].Width} }

// Has reports whether v has the flag.
func (v *Value) Has(flag Flags) bool { return v.Flags&flag != 0 }

// Callee returns the function that a Call names, or nil for an indirect call.
func (v *Value) Callee() *Func { return v.Args[0].Func }
