package verilog

import (
	"regexp"
	"strconv"

	"pegasus/internal/circuit"
	"pegasus/internal/source"
)

var numbered = regexp.MustCompile(`^([a-z]+)(\d+)(?:_|$)`)

// Line returns the source line of a wire or an instance of net's top module, if its name shows one.
func Line(net *circuit.Netlist, name string) source.Pos {
	match := numbered.FindStringSubmatch(name)
	if match == nil {
		return source.Pos{}
	}
	id, err := strconv.Atoi(match[2])
	switch kind := match[1]; {
	case err != nil:
	case kind == "c" && id < len(net.Channels):
		return net.Channels[id].From.Pos
	case id < len(net.Units) && kind == net.Units[id].Kind.String():
		return net.Units[id].Pos
	case id < len(net.Signals) && (kind == "v" || net.Signals[id].Module != nil && kind == net.Signals[id].Op.String()):
		return net.Signals[id].Pos
	}
	return source.Pos{}
}
