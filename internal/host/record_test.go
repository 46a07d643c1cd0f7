package host_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pegasus/internal/host"
	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

func recordCalls(t *testing.T, p *ssa.Program) (calls []*record.Call) {
	t.Helper()
	run(t, p, host.Options{Top: "kernel", OnCall: func(c *record.Call) error {
		calls = append(calls, c)
		return nil
	}})
	return calls
}

// byteOf returns the place in lines of one byte of a global.
func byteOf(t *testing.T, p *ssa.Program, lines []record.Line, name string, offset uint64) *byte {
	t.Helper()
	address := p.Globals[slices.IndexFunc(p.Globals, func(g *ssa.Global) bool { return g.Name == name })].Address + offset
	for i := range lines {
		if at := address - uint64(lines[i].Address); at < record.LineSize {
			return &lines[i].Bytes[at]
		}
	}
	t.Fatalf("no line holds offset %d of %s", offset, name)
	return nil
}

func TestRecordHoldsWhatTheCallTouched(t *testing.T) {
	p := loadText(t, `
		_Alignas(64) char huge[1 << 30];
		int kernel(int n, signed char add) {
			char own[100];
			own[n] = huge[0] + add;
			huge[1 << 29] += own[n];
			return n ? kernel(n - 1, add) : -2;
		}
		int (*pointer)(int, signed char) = kernel;
		int main(void) { huge[0] = 5; huge[200] = 1; kernel(2, -1); pointer(0, 3); }`)
	calls := recordCalls(t, p)
	if len(calls) != 2 {
		t.Fatalf("got %d calls, want the 2 outermost", len(calls))
	}
	c := calls[0]
	if !slices.Equal(c.Args, []uint64{2, 0xff}) || !slices.Equal(c.Results, []uint64{0xfffffffe}) {
		t.Errorf("got arguments %x and results %x", c.Args, c.Results)
	}
	for i, want := range [][2]byte{{0, 12}, {12, 20}} {
		c := calls[i]
		got := [2]byte{*byteOf(t, p, c.Before, "huge", 1<<29), *byteOf(t, p, c.After, "huge", 1<<29)}
		if c.Number != i+1 || len(c.Before) != 2 || len(c.After) != 1 || got != want {
			t.Errorf("call %d: %d lines before, %d after, byte %v, want %v", c.Number, len(c.Before), len(c.After), got, want)
		}
	}
	*byteOf(t, p, c.Before, "huge", 1<<29) = 9
	err := c.Check(record.Outcome{Results: c.Results})
	if err == nil || !strings.Contains(err.Error(), "call 1: the byte at offset 536870912 of 'huge' is 0x09") {
		t.Errorf("got %v", err)
	}
}

func TestIndeterminateBitsAreNotChecked(t *testing.T) {
	p := loadText(t, `
		struct padded { char tag; int value; } copied, returned;
		struct bits { unsigned char low : 3; } field;
		int *dangling, reused;
		static struct padded make(int n) { struct padded s; s.tag = 1; s.value = n; return s; }
		struct padded kernel(int n) {
			struct padded s; struct bits b;
			s.tag = 2, s.value = n, b.low = n;
			copied = s, field = b, returned = make(n), dangling = &s.value;
			long x = *(long *)&s;
			x = n * 3L;
			reused = x;
			return s;
		}
		int main(void) { kernel(5); }`)
	c := recordCalls(t, p)[0]
	for _, flip := range []struct {
		name    string
		offset  uint64
		bits    byte
		ignored bool
	}{
		{"copied", 0, 1, false}, {"copied", 1, 0xff, true}, {"copied", 4, 1, false},
		{"returned", 0, 1, false}, {"returned", 3, 0xff, true}, {"returned", 7, 1, false},
		{"field", 0, 4, false}, {"field", 0, 0xf8, true},
		{"dangling", 3, 0xff, true}, {"reused", 1, 1, false},
	} {
		written := slices.Clone(c.After)
		*byteOf(t, p, written, flip.name, flip.offset) ^= flip.bits
		if err := c.Check(record.Outcome{Results: c.Results, Written: written}); (err == nil) != flip.ignored {
			t.Errorf("%+v: got %v", flip, err)
		}
	}
	if !slices.Equal(c.IndeterminateResults, []uint64{0xffffff00}) {
		t.Errorf("the result's open bits are %x", c.IndeterminateResults)
	}
}

func TestExitInsideTheCallIsRecorded(t *testing.T) {
	calls := recordCalls(t, loadText(t, `void exit(int); int x;
		int kernel(void) { x = 1; exit(3); }
		int main(void) { return kernel(); }`))
	if len(calls) != 1 || !calls[0].Exits || calls[0].Status != 3 || len(calls[0].After) != 1 {
		t.Errorf("got %+v", calls)
	}
}

func TestOnCallEndsTheRun(t *testing.T) {
	p, refusal := loadText(t, "void kernel(void) {} int main(void) { for (;;) kernel(); }"), errors.New("no")
	result, err := host.Run(t.Context(), p, host.Options{Top: "kernel", OnCall: func(*record.Call) error { return refusal }})
	if !errors.Is(err, refusal) || result.Calls != 1 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestDistinctArguments(t *testing.T) {
	for arguments, broken := range map[string]bool{
		"data, data + 8, data + 8": false, // the overlap is only read
		"data, data + 1, data + 3": false, // interleaved, with no byte in common
		"data, data + 8, data + 2": true,
		"data + 2, data, data + 8": true,
	} {
		p := loadText(t, `int data[16];
			void kernel(int *to, int *a, int *b) {
				for (int *end = to + 8, *p = to; p < end; p += 2, a += 2) {
					int **held = &p;
					*(int *)((long)*held + 3 & -4) = *a + *(p == to ? b : b + 2);
					to[0]++;
				}
			}
			int main(void) { kernel(`+arguments+`); }`)
		run(t, p, host.Options{Top: "kernel"})
		_, err := host.Run(t.Context(), p, host.Options{Top: "kernel", DistinctArgs: true})
		if (err != nil) != broken || broken && !strings.Contains(err.Error(), "--distinct-args") {
			t.Errorf("%s: got %v", arguments, err)
		}
	}
}
