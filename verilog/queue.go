package verilog

import (
	"fmt"
	"math/bits"
	"slices"

	"pegasus/internal/arith"
	"pegasus/internal/circuit"
	"pegasus/internal/lsq"
)

// laneField is one of the queue's vectors, which have a part for each lane.
type laneField struct {
	name  string
	width int
	value func(*circuit.Unit) string
}

// queue instantiates the load-store queue, and deals the accesses that ask out to its lanes.
func (e *emitter) queue(m *circuit.Memory) {
	config := e.net.Interface.Machine.LSQ
	askerBits := max(1, bits.Len(uint(max(len(m.Loads), 1)-1)))
	fields := e.requestFields(m, askerBits)
	pins := []pin{{"clk", "clk"}, {"rst", "rst"}, {"empty", "lsq_empty"}}
	e.wire(1, "lsq_empty")
	for _, f := range append([]laneField{{name: "room", width: 1}, {name: "req_valid", width: 1}, {name: "ans_valid", width: 1},
		{name: "ans_asker", width: askerBits}, {name: "ans_data", width: 64}}, fields...) {
		fmt.Fprintf(&e.wires, "  wire [%d:0] lsq_%s;\n", config.Ports*f.width-1, f.name)
		pins = append(pins, pin{f.name, "lsq_" + f.name})
	}
	for _, port := range lsq.CachePorts(e.net.Interface.Machine) {
		direction := "input "
		if port.Output {
			direction = "output"
		}
		e.port(direction, port.Width, port.Name)
		pins = append(pins, pin{port.Name, port.Name})
	}
	e.files["pegasus_lsq.v"] = lsq.Source()
	e.instance("pegasus_lsq", "lsq",
		[]arith.Param{param("ENTRIES", config.Entries), param("PORTS", config.Ports), param("ASKER_BITS", askerBits)}, pins...)
	e.rests = append(e.rests, "lsq_empty")
	e.unread = append(e.unread, "lsq_ans_valid", "lsq_ans_asker", "lsq_ans_data")
	e.lanes(slices.Concat(m.Loads, m.Stores), config.Ports, fields)
	for asker, u := range m.Loads {
		e.deliver(u, config.Ports, askerBits, asker)
	}
}

func (e *emitter) requestFields(m *circuit.Memory, askerBits int) []laneField {
	askers := map[*circuit.Unit]uint64{}
	for i, u := range m.Loads {
		askers[u] = uint64(i)
	}
	return []laneField{
		{"req_write", 1, func(u *circuit.Unit) string { return literal(1, uint64(flag("", u.Kind == circuit.Store).Value)) }},
		{"req_addr", addressWidth, func(u *circuit.Unit) string { return e.address(u, 0, addressWidth) }},
		{"req_size", 2, func(u *circuit.Unit) string { return literal(2, uint64(log2(u.Size))) }},
		{"req_asker", askerBits, func(u *circuit.Unit) string { return literal(askerBits, askers[u]) }},
		{"req_data", 64, func(u *circuit.Unit) string {
			if u.Kind == circuit.Load {
				return literal(64, 0)
			}
			return pad(e.name(u.Data[2]), 8*int(u.Size), 64)
		}},
	}
}

// lanes gives each lane the first access that asks and has no earlier lane.
func (e *emitter) lanes(accesses []*circuit.Unit, lanes int, fields []laneField) {
	asking := each(accesses, func(u *circuit.Unit) string {
		if u.Fenced {
			return "(" + request(u) + " && lsq_empty)"
		}
		return request(u)
	})
	granted := make([][]string, len(accesses))
	for lane := range lanes {
		name, room := fmt.Sprint("lsq_lane", lane), field("lsq_room", lane, 1)
		first, some := e.firstOnly(name, asking)
		e.assign(field("lsq_req_valid", lane, 1), some+" && "+room)
		for _, f := range fields {
			e.assign(field("lsq_"+f.name, lane*f.width, f.width), e.oneOf(name+"_"+f.name, f.width, first, each(accesses, f.value)))
		}
		for i, u := range accesses {
			granted[i] = append(granted[i], first[i]+" && "+room)
			if lane+1 < lanes {
				left := fmt.Sprintf("%s_after%d", unitName(u), lane)
				e.define(1, left, asking[i]+" && !"+first[i])
				asking[i] = left
			}
		}
	}
	for i, u := range accesses {
		e.assign(grant(u), "|"+concat(granted[i]))
	}
}

// deliver picks a load's answer from the lanes.
func (e *emitter) deliver(u *circuit.Unit, lanes, askerBits, asker int) {
	width := 8 * int(u.Size)
	var mine, data []string
	for lane := range lanes {
		mine = append(mine, fmt.Sprintf("%s_lane%d", unitName(u), lane))
		data = append(data, field("lsq_ans_data", 64*lane, width))
		e.define(1, mine[lane], fmt.Sprintf("%s && %s == %s", field("lsq_ans_valid", lane, 1),
			field("lsq_ans_asker", lane*askerBits, askerBits), literal(askerBits, uint64(asker))))
	}
	e.assign(answer(u), "|"+concat(mine))
	e.assign(answerData(u), e.oneOf(answerData(u), width, mine, data))
}
