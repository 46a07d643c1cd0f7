package verilog

import (
	"fmt"
	"strings"

	"pegasus/internal/arith"
	"pegasus/internal/circuit"
	"pegasus/internal/op"
)

// name returns a signal as an operand.
func (e *emitter) name(s *circuit.Signal) string {
	switch s.Origin {
	case circuit.Constant:
		return literal(int(s.Width), s.Imm)
	case circuit.Argument:
		return e.net.Interface.Args[s.Imm].Name
	default:
		return s.Wire()
	}
}

// bits returns width bits of a signal from bit low up.
func (e *emitter) bits(s *circuit.Signal, low, width int) string {
	switch {
	case s.Origin == circuit.Constant:
		return literal(width, s.Imm>>low&op.Mask(uint8(width)))
	case width == int(s.Width):
		return e.name(s)
	}
	e.unread = append(e.unread, e.name(s))
	return field(e.name(s), low, width)
}

// bundle returns signals as one vector, and its width.
func (e *emitter) bundle(signals []*circuit.Signal) (string, int) {
	names, width := make([]string, len(signals)), 0
	for i, s := range signals {
		names[i], width = e.name(s), width+int(s.Width)
	}
	if len(names) == 1 {
		return names[0], width
	}
	return concat(names), width
}

func (e *emitter) signal(s *circuit.Signal) {
	if s.Origin == circuit.Constant || s.Origin == circuit.Argument {
		return
	}
	e.wire(int(s.Width), e.name(s))
	if s.Origin == circuit.State {
		return
	}
	e.at(s.Pos)
	if s.Module != nil {
		e.operator(s.Module, fmt.Sprintf("%v%d", s.Op, s.ID), "1'b1", s.In, s)
	} else {
		e.assign(e.name(s), e.expression(s))
	}
}

func (e *emitter) expression(s *circuit.Signal) string {
	a := s.In[0]
	switch s.Op {
	case op.Trunc:
		return e.bits(a, 0, int(s.Width))
	case op.ZExt:
		return pad(e.name(a), int(a.Width), int(s.Width))
	case op.SExt:
		sign := e.name(a)
		if a.Width > 1 {
			sign = field(sign, int(a.Width)-1, 1)
		}
		return concat([]string{e.name(a), repeat(int(s.Width-a.Width), sign)})
	default:
		text := s.Op.Info().Verilog
		for i, in := range s.In {
			text = strings.ReplaceAll(text, "{"+string(rune('a'+i))+"}", e.name(in))
		}
		return text
	}
}

// operator instantiates an arithmetic unit.
func (e *emitter) operator(module *arith.Unit, name, enable string, in []*circuit.Signal, result *circuit.Signal) {
	operands := make([]string, len(in))
	for i, s := range in {
		operands[i] = e.name(s)
	}
	e.operatorOn(module, name, enable, operands, e.name(result))
}

func (e *emitter) operatorOn(module *arith.Unit, name, enable string, operands []string, result string) {
	for _, file := range arith.Sources(module.Module) {
		e.files[file.Name] = file.Text
	}
	pins := []pin{{"clk", "clk"}, {"en", enable}}
	for i, operand := range operands {
		pins = append(pins, pin{string(rune('a' + i)), operand})
	}
	e.instance(module.Module, name, module.Params, append(pins, pin{"y", result})...)
}
