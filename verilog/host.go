package verilog

import "pegasus/internal/circuit"

// host writes the port to the host. Tokens let only one of its stores ask at a time.
func (e *emitter) host(m *circuit.Memory) {
	e.port("output", 1, "host_valid")
	e.port("input ", 1, "host_ready")
	e.port("output", 1, "host_call")
	e.port("output", 64, "host_data")
	e.port("input ", 64, "host_result")
	e.wire(1, "host_grant")
	e.wire(64, "host_answer")
	e.unread = append(e.unread, "host_answer")
	requests, calls := each(m.Stores, request), []string{"1'b0"}
	for _, u := range m.Stores {
		e.assign(grant(u), request(u)+" && host_grant")
		if u.Fenced {
			calls = append(calls, request(u))
		}
	}
	e.assign("host_call", e.reduce("|", "host_calls", calls))
	e.assign("host_data", e.oneOf("host_data", 64, requests, each(m.Stores, func(u *circuit.Unit) string { return e.name(u.Data[2]) })))
	drained := "1'b1"
	if e.net.Interface.Cached {
		drained = "lsq_empty"
	}
	e.library("pegasus_host", "host_port", nil, pin{"request", e.reduce("|", "host_requests", requests)},
		pin{"call", "host_call"}, pin{"drained", drained}, pin{"grant", "host_grant"}, pin{"answer", "host_answer"},
		pin{"valid", "host_valid"}, pin{"ready", "host_ready"}, pin{"result", "host_result"})
	for _, u := range m.Loads {
		e.assign(grant(u), request(u))
		e.answerNextCycle(u)
		e.assign(answerData(u), "host_answer")
	}
}
