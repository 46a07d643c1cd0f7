package circuitsim

import (
	"math/bits"

	"pegasus/internal/op"
)

// code is an operator, or one of the constants below.
type code uint8

const (
	move   code = iota + 64 // to = a
	push                    // a goes into fifo
	pop                     // to comes out of fifo
	effect                  // any other change to the data
	guard                   // unless a equals mask, go on with link
	end                     // of a remembered cycle, which link sums up
)

// instr is an operation on data. Handshakes never touch data but through one, and never read it but through a condition.
type instr struct {
	code        code
	shape       op.Shape
	position    int32 // of a guard, among the instructions of its cycle
	to, a, b, c *uint64
	mask        uint64
	fifo        *fifo
	effect      func()
	link        *trace
}

// condition is a word that steers handshakes. Within a cycle it never changes after it was read.
type condition struct {
	word     *uint64
	program  []instr // computes it
	constant bool
	tapedIn  uint64
}

// fifo holds one word of each token that a unit has yet to offer. The handshakes see that it never overflows.
type fifo struct {
	words      []uint64 // their number is a power of two
	head, tail int
}

func newFIFO(slots, initial int) *fifo {
	return &fifo{words: make([]uint64, 1<<bits.Len(uint(slots-1))), tail: initial}
}

func (f *fifo) at(i int) *uint64 { return &f.words[i&(len(f.words)-1)] }

func (f *fifo) push(word uint64) {
	*f.at(f.tail) = word
	f.tail++
}

func (f *fifo) pushing(from *uint64) instr {
	if len(f.words) == 1 {
		return instr{code: move, to: f.at(0), a: from}
	}
	return instr{code: push, a: from, fifo: f}
}

func (f *fifo) popping(to *uint64) instr {
	if len(f.words) == 1 {
		return instr{code: move, to: to, a: f.at(0)}
	}
	return instr{code: pop, to: to, fifo: f}
}

func doing(f func()) []instr { return []instr{{code: effect, effect: f}} }

// applying returns to = o(in...).
func applying(o op.Op, shape op.Shape, to *uint64, in ...*uint64) instr {
	last := len(in) - 1
	return instr{code: code(o), shape: shape, to: to, a: in[0], b: in[min(1, last)], c: in[last], mask: op.Mask(shape.Out)}
}

// execute runs a program. It returns the end or the failed guard at which it stops, if any.
// The commonest operators are spelled out, to spare a call through the table.
func execute(program []instr) *instr {
	for i := 0; i < len(program); i++ {
		switch p := &program[i]; p.code {
		case move:
			*p.to = *p.a
		case push:
			p.fifo.push(*p.a)
		case pop:
			*p.to = *p.fifo.at(p.fifo.head)
			p.fifo.head++
		case effect:
			p.effect()
		case guard:
			if *p.a == p.mask {
				continue
			}
			if p.link == nil {
				return p
			}
			program, i = p.link.program, -1
		case end:
			return p
		case code(op.Add):
			*p.to = (*p.a + *p.b) & p.mask
		case code(op.Sub):
			*p.to = (*p.a - *p.b) & p.mask
		case code(op.Mul):
			*p.to = *p.a * *p.b & p.mask
		case code(op.And):
			*p.to = *p.a & *p.b
		case code(op.Or):
			*p.to = *p.a | *p.b
		case code(op.Xor):
			*p.to = *p.a ^ *p.b
		case code(op.Shl):
			*p.to = *p.a << *p.b & p.mask
		case code(op.LShr):
			*p.to = *p.a >> *p.b
		case code(op.AShr):
			*p.to = uint64(op.Signed(*p.a, p.shape.Out)>>*p.b) & p.mask
		case code(op.Eq):
			*p.to = bit(*p.a == *p.b)
		case code(op.Ne):
			*p.to = bit(*p.a != *p.b)
		case code(op.ULT):
			*p.to = bit(*p.a < *p.b)
		case code(op.SLT):
			*p.to = bit(op.Signed(*p.a, p.shape.In) < op.Signed(*p.b, p.shape.In))
		case code(op.SExt):
			*p.to = uint64(op.Signed(*p.a, p.shape.In)) & p.mask
		case code(op.Trunc):
			*p.to = *p.a & p.mask
		case code(op.Select):
			arm, other := *p.b, *p.c
			if *p.a == 0 {
				arm = other
			}
			*p.to = arm
		default:
			*p.to = op.Op(p.code).Info().Eval(p.shape, *p.a, *p.b, 0) & p.mask
		}
	}
	return nil
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
