// Package lsq holds the Verilog of the load-store queue. Package memsys is its model in Go.
package lsq

import (
	_ "embed"
	"math/bits"

	"pegasus/internal/arith"
	"pegasus/internal/machine"
)

//go:embed pegasus_lsq.v
var source string

// Source returns the text of pegasus_lsq.v: the module pegasus_lsq #(ENTRIES, PORTS, ASKER_BITS)
// and its parts, whose names start alike.
func Source() string { return source }

// The logic between the queue's registers and its ports to the circuit.
const (
	EntryDelay  arith.Picos = 900
	AnswerDelay arith.Picos = 2200
)

// Path estimates the longest path within the queue, which picks its free entries one after another.
func Path(m machine.Machine) arith.Picos {
	return arith.Picos(1500 + m.LSQ.Ports*(750+28*m.LSQ.Entries))
}

// Port is a port of the queue.
type Port struct {
	Name   string
	Width  int
	Output bool
}

// CachePorts returns the queue's ports to the caches, which the top module has under the same names.
func CachePorts(m machine.Machine) []Port {
	lanes, tag := m.LSQ.Ports, bits.Len(uint(m.LSQ.Entries-1))
	return []Port{
		{"mem_req_valid", lanes, true},
		{"mem_req_write", lanes, true},
		{"mem_req_addr", lanes * 32, true},
		{"mem_req_size", lanes * 2, true},
		{"mem_req_data", lanes * 64, true},
		{"mem_req_tag", lanes * tag, true},
		{"mem_ans_valid", lanes, false},
		{"mem_ans_tag", lanes * tag, false},
		{"mem_ans_data", lanes * 64, false},
	}
}
