package record

import (
	"errors"
	"fmt"

	"pegasus/internal/source"
)

// StackOverflow is the function that a circuit calls when its own stack is full. The reference never does.
const StackOverflow = "__pegasus_stack_overflow"

// HostFunction is a function that a circuit asks of its host. Its number is its index in a list of them.
type HostFunction struct {
	Name string
	Pos  source.Pos // of StackOverflow alone, which has a number for each source line
}

// Overflow returns the error that a call of f stands for, or nil.
func (f HostFunction) Overflow() error {
	if f.Name != StackOverflow {
		return nil
	}
	return f.Pos.Errorf("the circuit's stack overflowed; raise --stack")
}

// HostCall is one call of a library function within a Call.
type HostCall struct {
	Name   string
	Pos    source.Pos
	Args   []Expected
	Steps  []Step
	Answer Relative
}

// Expected is a value, and the bits of it that may differ.
type Expected struct{ Bits, Ignored uint64 }

// matches reports whether got is as expected.
func (e Expected) matches(got uint64) bool { return (got^e.Bits)&^e.Ignored == 0 }

// Relative is a base plus Offset. The circuit keeps its locals at other addresses than the reference,
// so their addresses are counted from a pointer that the circuit gave.
// Base 0 is the number 0. The arguments follow, and then the pointer of each Fetch.
type Relative struct {
	Base   int
	Offset uint64
}

// Action says what a Step does.
type Action uint8

// The actions.
const (
	Read  Action = iota // the bytes must be as Expected
	Fetch               // the bytes are a pointer, which becomes the next base
	Write               // the bytes become Value
)

// Step is an access of a HostCall to memory, of 1 to 8 bytes at any alignment.
type Step struct {
	Action   Action
	Size     uint8
	At       Relative
	Expected Expected
	Value    Relative
}

// Memory is the flat space of an engine.
type Memory interface {
	Read(address uint32, size uint8) uint64
	Write(address uint32, size uint8, data uint64)
}

// Host answers the host calls of a circuit from the record of one Call, and checks them.
type Host struct {
	functions []HostFunction
	memory    Memory
	call      *Call
	next      int
	bases     []uint64
}

// NewHost returns the host of a circuit that numbers the functions as given.
func (c *Call) NewHost(functions []HostFunction, memory Memory) *Host {
	return &Host{functions: functions, memory: memory, call: c, bases: []uint64{0}}
}

// Argument takes the next argument of the coming call.
func (h *Host) Argument(word uint64) { h.bases = append(h.bases, word) }

// Call calls the function with the given number, and returns its answer.
func (h *Host) Call(number uint64) (uint64, error) {
	f := h.functions[number]
	if err := f.Overflow(); err != nil {
		return 0, err
	}
	if h.next == len(h.call.Host) {
		return 0, fmt.Errorf("call %d: the circuit calls %s after the reference's last library call", h.call.Number, f.Name)
	}
	want := &h.call.Host[h.next]
	if err := h.replay(f.Name, want); err != nil {
		return 0, h.call.HostError(h.next, err)
	}
	answer := h.resolve(want.Answer)
	h.next, h.bases = h.next+1, h.bases[:1]
	return answer, nil
}

// End reports a call that the circuit has left out.
func (h *Host) End() error {
	if h.next < len(h.call.Host) {
		return h.call.HostError(h.next, errors.New("the circuit ended without making it"))
	}
	return nil
}

// HostError says that the circuit's host call with the given index differs from the reference's.
func (c *Call) HostError(index int, difference error) error {
	want := &c.Host[index]
	return want.Pos.Errorf("call %d, library call %d (%s): %v", c.Number, index+1, want.Name, difference)
}

func (h *Host) resolve(r Relative) uint64 { return h.bases[r.Base] + r.Offset }

func (h *Host) replay(name string, want *HostCall) error {
	args := h.bases[1:]
	if name != want.Name || len(args) != len(want.Args) {
		return fmt.Errorf("the circuit calls %s instead, with %d arguments", name, len(args))
	}
	for i, arg := range want.Args {
		if !arg.matches(args[i]) {
			return fmt.Errorf("argument %d is %#x in the circuit and %#x in the reference", i+1, args[i], arg.Bits)
		}
	}
	for _, step := range want.Steps {
		if err := h.perform(step); err != nil {
			return err
		}
	}
	return nil
}

func (h *Host) perform(step Step) error {
	address, word := uint32(h.resolve(step.At)), uint64(0)
	for i := range uint32(step.Size) {
		if step.Action == Write {
			h.memory.Write(address+i, 1, h.resolve(step.Value)>>(8*i))
		}
		word |= h.memory.Read(address+i, 1) << (8 * i)
	}
	switch {
	case step.Action == Fetch:
		h.bases = append(h.bases, word)
	case step.Action == Read && !step.Expected.matches(word):
		return fmt.Errorf("the %d bytes at %s are %#x in the circuit and %#x in the reference",
			step.Size, h.call.place(address), word, step.Expected.Bits)
	}
	return nil
}
