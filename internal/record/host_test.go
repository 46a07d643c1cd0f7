package record

import (
	"cmp"
	"strings"
	"testing"

	"pegasus/internal/source"
)

type bytesMemory map[uint32]byte

func (m bytesMemory) Read(address uint32, _ uint8) uint64        { return uint64(m[address]) }
func (m bytesMemory) Write(address uint32, _ uint8, data uint64) { m[address] = byte(data) }

func TestHostChecksEachCall(t *testing.T) {
	functions := []HostFunction{{Name: "f"}, {Name: "g"}, {Name: StackOverflow, Pos: source.Pos{File: "a.c", Line: 9}}}
	// f(7, p) reads p[1], writes p[2] and returns p + 2, wherever p is.
	call := &Call{Number: 1, Host: []HostCall{{Name: "f", Pos: source.Pos{File: "a.c", Line: 3},
		Args: []Expected{{Bits: 7}, {Ignored: ^uint64(0)}}, Answer: Relative{2, 2}, Steps: []Step{
			{Action: Read, Size: 1, At: Relative{2, 1}, Expected: Expected{Bits: 'x'}},
			{Action: Write, Size: 1, At: Relative{2, 2}, Value: Relative{Offset: 'y'}}}}}}
	for want, calls := range map[string][][]uint64{
		"": {{0, 7, 100}},
		"a.c:3: call 1, library call 1 (f): argument 1 is 0x8": {{0, 8, 100}},
		"are 0x0 in the circuit and 0x78":                      {{0, 7, 200}},
		"calls g instead":                                      {{1, 7, 100}},
		"with 1 arguments":                                     {{0, 7}},
		"ended without making it":                              {},
		"calls g after the reference's last":                   {{0, 7, 100}, {1}},
		"a.c:9: the circuit's stack overflowed; raise --stack": {{2}},
	} {
		memory := bytesMemory{101: 'x'}
		h := call.NewHost(functions, memory)
		var answer uint64
		var err error
		for _, words := range calls {
			for _, arg := range words[1:] {
				h.Argument(arg)
			}
			answer, err = h.Call(words[0])
		}
		err = cmp.Or(err, h.End())
		if want == "" && (err != nil || answer != 102 || memory[102] != 'y') || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%v: got %d, %v; want %q", calls, answer, err, want)
		}
	}
}
