package bench

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pegasus/internal/circuit"
	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

//go:embed testdata/swap.v
var swapText string

var table = &ssa.Global{Name: "a\n\"table\"", Address: ssa.GlobalBase + 62, Size: 4, Init: []byte{7, 0, 8, 9}}

// swap returns the design of swap.v, with each pair of edits applied to its text.
func swap(edits ...string) Design {
	return Design{
		Interface: circuit.Interface{
			Top:     "table",
			Args:    []circuit.Pin{{Name: "data", Width: 64}, {Name: "i", Width: 20}},
			Results: []circuit.Pin{{Name: "now", Width: 32}},
			SRAMs: []*circuit.SRAM{
				{Name: "a", Word: 4, Reads: true, Writes: true, BaseArg: 0},
				{Name: "t", Word: 1, Reads: true, Base: uint32(table.Address), BaseArg: -1},
			},
		},
		Module:       `\table `,
		Files:        []File{{"table.v", strings.NewReplacer(edits...).Replace(swapText)}},
		LoadStrobes:  []string{"loading", "storing"},
		StoreStrobes: []string{"storing"},
		Globals:      []*ssa.Global{table},
	}
}

// swapCall is what swap.v should do to the given number of whole lines.
func swapCall(number int, address uint32, lines int) *record.Call {
	call := &record.Call{Number: number, Args: []uint64{uint64(address), uint64(16 * lines)}}
	var sum uint32
	for i := range lines {
		before := record.Line{Address: address + uint32(i)*record.LineSize}
		after := before
		for at := 0; at < record.LineSize; at += 4 {
			word := uint32(number+i+at) * 0x9e3779b9
			sum += word
			binary.LittleEndian.PutUint32(before.Bytes[at:], word)
			if i == 0 && at/4 < len(table.Init) {
				word = word&0xff00ff00 | uint32(table.Init[at/4])*0x010001
			} else {
				word &= 0xff00ff00
			}
			binary.LittleEndian.PutUint32(after.Bytes[at:], word)
		}
		call.Before, call.After = append(call.Before, before), append(call.After, after)
	}
	call.Results = []uint64{uint64(sum)}
	return call
}

func run(ctx context.Context, sim Simulator, d Design, options Options, calls ...*record.Call) (record.Counts, error) {
	engine, err := NewEngine(ctx, sim, d, options)
	if err != nil {
		return record.Counts{}, err
	}
	for _, call := range calls {
		if err := engine.Replay(call); err != nil {
			return record.Counts{}, err
		}
	}
	counts, _, err := engine.Finish()
	return counts, err
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestEnginesRunCalls(t *testing.T) {
	for sim, lines := range map[Simulator]int{Icarus: 200, Verilator: 40_000} {
		// Scratch memory starts as 0, keeps what is written, and is not reported.
		fresh := &record.Call{Number: 3, Args: []uint64{ssa.ScratchBase, 4}, Results: []uint64{0}}
		again := &record.Call{Number: 4, Args: fresh.Args, Results: []uint64{(7 + 8 + 9) * 0x010001}}
		words := uint64(16*lines + 16 + 4 + 4)
		want := record.Counts{Cycles: words + 4*3, Loads: 2 * words, Stores: words}
		got, err := run(t.Context(), sim, swap(), Options{MaxCycles: uint64(16*lines + 3)},
			swapCall(1, ssa.HeapBase+64, lines), swapCall(2, ssa.HeapBase+128, 1), fresh, again)
		if err != nil || got != want {
			t.Errorf("%s: got %+v, %v; want %+v", recipes[sim].needs[0], got, err, want)
		}
	}
}

func TestDoneWithStart(t *testing.T) {
	d := Design{
		Interface: circuit.Interface{Top: "f"}, Module: "f",
		Files: []File{{"f.v", "module f(input clk, rst, start, output done); assign done = start; endmodule"}},
	}
	got, err := run(t.Context(), Icarus, d, Options{}, &record.Call{Number: 1}, &record.Call{Number: 2})
	if err != nil || got != (record.Counts{}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFaultsAreReported(t *testing.T) {
	for _, c := range []struct{ old, faulty, want string }{
		{"now + a_rd_data", "now - a_rd_data", "call 1"},
		{"4'b0101", "4'b0001", "call 1"},
		{"4'b0101", "4'b0111", "a_wr_en, its address or its data is X"},
		{"t_rd_addr = index", "t_rd_addr = 32'bx", "t_rd_en or its address is X"},
		{"{index, now} <= 0", "index <= 0", "the result now is X"},
		{"!storing && !adding;", "1'bx;", "done is X"},
		{"done      = fetching &&", "done =", "done came outside a call"},
		{"!storing && !adding;", "0;", "call 1 of table is still running after 100 cycles; raise --max-cycles"},
		{"endmodule", "initial #9 $finish; endmodule", "ended early"},
		{"endmodule", "", "iverilog failed"},
	} {
		_, err := run(t.Context(), Icarus, swap(c.old, c.faulty), Options{MaxCycles: 100}, swapCall(1, ssa.HeapBase, 1))
		wantError(t, err, c.want)
	}
}

func TestMemoryRunsOut(t *testing.T) {
	call := &record.Call{Number: 1, Args: []uint64{ssa.ScratchBase, sparePages + 9}, Results: []uint64{0}}
	d := swap("previous * 4", "previous * 4096")
	_, err := run(t.Context(), Icarus, d, Options{}, call)
	wantError(t, err, "memory is full")
	d.Globals = append(d.Globals, &ssa.Global{Address: ssa.ScratchBase, Size: call.Args[1] * 4096, Local: true})
	if _, err := run(t.Context(), Icarus, d, Options{}, call); err != nil {
		t.Errorf("with the local declared: %v", err)
	}
}

func TestMissingSimulator(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := NewEngine(t.Context(), Verilator, swap(), Options{})
	wantError(t, err, "verilator is not installed")
}

func TestCancelLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := run(ctx, Icarus, swap(), Options{}, swapCall(1, ssa.HeapBase, 1))
	if left, _ := os.ReadDir(dir); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("got %v, and %v is left", err, left)
	}
}

// byHand runs the bench as its README tells a user to.
func byHand(t *testing.T, d Design, stimulus string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my désign")
	bench := append(Files(d), File{StimulusFile, stimulus})
	made := os.MkdirAll(filepath.Join(dir, Folder), 0o700)
	_, wroteDesign := writeFiles(dir, ".", d.Files)
	_, wroteBench := writeFiles(dir, Folder, bench)
	if err := errors.Join(made, wroteDesign, wroteBench); err != nil {
		t.Fatal(err)
	}
	_, commands, _ := strings.Cut(bench[0].Text, "\n\n    ")
	commands, _, _ = strings.Cut(commands, "\n\n")
	shell := exec.CommandContext(t.Context(), "sh", "-ec", commands)
	shell.Dir = dir
	out, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", commands, err, out)
	}
	return string(out)
}

func TestUserRunsTheBench(t *testing.T) {
	var recorded bytes.Buffer
	vague := swapCall(2, 64, 1)
	vague.Results[0] ^= 0x10
	vague.After[0].Bytes[1] ^= 0x81
	vague.IndeterminateResults = []uint64{0x10}
	vague.Indeterminate = []record.Line{{Address: 64, Bytes: [record.LineSize]byte{1: 0x81}}}
	if err := errors.Join(WriteCall(&recorded, swapCall(1, 4096, 2), nil), WriteCall(&recorded, vague, nil)); err != nil {
		t.Fatal(err)
	}
	calls := recorded.String()
	const passed = "PASS: 2 calls, 54 cycles, 96 loads, 48 stores"
	for _, c := range []struct {
		design         Design
		stimulus, want string
	}{
		{swap(), calls, passed},
		{swap(), "\ufeff# saved on Windows\r\n" + strings.ReplaceAll(calls, "\n", "\r\n"), passed},
		{swap("now + a_rd_data", "now"), calls, "FAIL in call 1: a result is not as expected"},
		{swap("4'b0101", "4'b0001"), calls, "FAIL in call 1: memory is not as expected"},
		{swap(), "call 40", "lacks a hexadecimal number"},
		{swap(), "jump 40", "a command is not line"},
	} {
		if got := byHand(t, c.design, c.stimulus); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
