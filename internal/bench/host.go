package bench

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pegasus/internal/lsq"
	"pegasus/internal/record"
)

// hostPorts is the design's port to the host.
var hostPorts = []lsq.Port{
	{Name: "host_valid", Width: 1, Output: true}, {Name: "host_ready", Width: 1}, {Name: "host_call", Width: 1, Output: true},
	{Name: "host_data", Width: 64, Output: true}, {Name: "host_result", Width: 64},
}

// HostTable returns the file that gives the number of each function that a design calls.
func HostTable(functions []record.HostFunction) File {
	text := []byte("# The functions that the design asks of its host: number, name. See tb/README.md.\n")
	for number, f := range functions {
		text = fmt.Appendf(text, "%d %s", number, f.Name)
		if f.Pos.Known() {
			text = fmt.Appendf(text, " %+q", f.Pos.String())
		}
		text = append(text, '\n')
	}
	return File{"host_functions.txt", string(text)}
}

// Overflows returns, by number, the message of each host function that reports a full stack.
func (v view) Overflows() map[int]string {
	messages := map[int]string{}
	for number, f := range v.Host {
		if err := f.Overflow(); err != nil {
			messages[number] = strings.Map(plain, err.Error())
		}
	}
	return messages
}

// plain keeps a character from meaning anything in a Verilog string.
func plain(r rune) rune {
	if r < ' ' || r > '~' || r == '"' || r == '\\' {
		return '?'
	}
	return r
}

func appendHostCall(text []byte, call *record.HostCall, functions []record.HostFunction) []byte {
	number := slices.Index(functions, record.HostFunction{Name: call.Name})
	text = fmt.Appendf(text, "host %x %x\n", uint32(number), len(call.Args))
	for _, arg := range call.Args {
		text = fmt.Appendf(text, "argument %x %x\n", arg.Bits, arg.Ignored)
	}
	for _, s := range call.Steps {
		switch s.Action {
		case record.Read:
			text = fmt.Appendf(text, "read %x %x %x %x %x\n", s.At.Base, s.At.Offset, s.Size, s.Expected.Bits, s.Expected.Ignored)
		case record.Fetch:
			text = fmt.Appendf(text, "fetch %x %x\n", s.At.Base, s.At.Offset)
		case record.Write:
			text = fmt.Appendf(text, "write %x %x %x %x %x\n", s.At.Base, s.At.Offset, s.Size, s.Value.Base, s.Value.Offset)
		}
	}
	return fmt.Appendf(text, "answer %x %x\n", call.Answer.Base, call.Answer.Offset)
}

// hostError explains the outcome's row "host INDEX NUMBER CAUSE".
func (e *engine) hostError(call *record.Call, row string) error {
	fields := strings.SplitN(row, " ", 3)
	if len(fields) < 3 {
		return unreadable(row)
	}
	index, badIndex := strconv.Atoi(fields[0])
	number, badNumber := strconv.Atoi(fields[1])
	switch {
	case badIndex != nil || badNumber != nil:
		return unreadable(row)
	case number >= 0 && number < len(e.design.Host) && e.design.Host[number].Overflow() != nil:
		return e.design.Host[number].Overflow()
	case index < len(call.Host):
		return call.HostError(index, errors.New(fields[2]))
	}
	return fmt.Errorf("call %d: %s", call.Number, fields[2])
}
