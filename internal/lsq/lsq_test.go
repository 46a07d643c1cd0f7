package lsq_test

import (
	_ "embed"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pegasus/internal/bench"
	"pegasus/internal/circuit"
	"pegasus/internal/lsq"
	"pegasus/internal/machine"
	"pegasus/internal/memsys"
	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

//go:embed testdata/player.v
var player string

// trace is random traffic and what the Go model made of it, in the rows that player.v reads.
type trace struct {
	random *rand.Rand
	system *memsys.System
	ports  int
	rows   []string
	focus  uint32
}

// request is often near the focus, so that accesses overlap while their line is on its way.
func (t *trace) request(spread int) memsys.Request {
	r := t.random
	size := uint8(1) << r.IntN(4)
	if r.IntN(40) == 0 {
		t.focus = r.Uint32N(1 << (3 * r.IntN(8)))
	}
	address := ssa.ScratchBase + (t.focus^r.Uint32N(8<<(3*r.IntN(spread))))&^uint32(size-1)
	return memsys.Request{Write: r.IntN(3) == 0, Address: address, Size: size, Data: r.Uint64(), Asker: r.IntN(1 + r.IntN(16))}
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (t *trace) cycle(wanted, spread int) {
	s, row := t.system, ""
	for lane := range t.ports {
		request, enters := t.request(spread), lane < min(wanted, s.Room())
		if enters {
			s.Enter(request)
		}
		var answer memsys.Answer
		answered := lane < len(s.Answers())
		if answered {
			answer = s.Answers()[lane]
		}
		row = fmt.Sprintf("%x%x%x%x%08x%016x%x%x%x%x%016x", bit(enters), bit(request.Write),
			bits.TrailingZeros8(request.Size), request.Asker, request.Address, request.Data,
			bit(lane < s.Room()), bit(s.Empty()), bit(answered), answer.Asker, answer.Data) + row
	}
	t.rows = append(t.rows, row)
	s.Tick()
}

// call adds bursts of differing density and locality, and then lets the queue drain.
func (t *trace) call(number, bursts int) *record.Call {
	first := len(t.rows)
	t.system.Chill()
	for range bursts {
		most, spread := t.random.IntN(3*t.ports), 1+t.random.IntN(6)
		for range 50 {
			t.cycle(t.random.IntN(most+1), spread)
		}
	}
	for !t.system.Empty() {
		t.cycle(0, 1)
	}
	t.cycle(0, 1)
	return &record.Call{Number: number, Args: []uint64{uint64(first), uint64(len(t.rows) - 1)}, Results: []uint64{0}}
}

func (t *trace) design(m machine.Machine, queue string) bench.Design {
	sizes := strings.NewReplacer("@ENTRIES", strconv.Itoa(m.LSQ.Entries), "@PORTS", strconv.Itoa(t.ports),
		"@ROWS", strconv.Itoa(len(t.rows)))
	return bench.Design{
		Interface: circuit.Interface{
			Top: "player", Cached: true, Machine: m,
			Args:    []circuit.Pin{{Name: "first", Width: 32}, {Name: "last", Width: 32}},
			Results: []circuit.Pin{{Name: "differs", Width: 32}},
		},
		Module: "player",
		Files: []bench.File{
			{Name: "player.v", Text: sizes.Replace(player)},
			{Name: "pegasus_lsq.v", Text: queue},
			{Name: "trace.hex", Text: strings.Join(t.rows, "\n")},
		},
	}
}

type experiment struct {
	simulator bench.Simulator
	settings  string
	jitter    uint64
	bursts    int
}

// compare holds the queue's Verilog and the bench's caches against the Go model, in every cycle.
func (x experiment) compare(t *testing.T, queue string) error {
	t.Helper()
	m := machine.Default()
	for _, setting := range strings.Fields(x.settings) {
		if err := m.Set(setting); err != nil {
			t.Fatal(err)
		}
	}
	tr := &trace{random: rand.New(rand.NewPCG(x.jitter, 1)), system: memsys.New(m, memsys.NewSpace(), x.jitter), ports: m.LSQ.Ports}
	calls := []*record.Call{tr.call(1, x.bursts), tr.call(2, 2), tr.call(3, x.bursts)}
	engine, err := bench.NewEngine(t.Context(), x.simulator, tr.design(m, queue), bench.Options{Jitter: x.jitter})
	if err != nil {
		t.Fatal(err)
	}
	for _, call := range calls {
		if err := engine.Replay(call); err != nil {
			return err
		}
	}
	got, _, err := engine.Finish()
	want := record.Counts{Cycles: uint64(len(tr.rows) - len(calls))}
	want.L1, want.L2, want.TLB = tr.system.Traffic()
	if err == nil && got != want {
		return fmt.Errorf("counted %+v, want %+v", got, want)
	}
	return err
}

const (
	small = " tlb.entries=3 tlb.page=256 l1.size=384 l1.ways=2 l1.misses=2 l2.size=1024 l2.ways=4"
	quick = " tlb.miss=3 l2.latency=2 l2.interval=1 dram.latency=6 dram.interval=2"
)

func TestVerilogMatchesModel(t *testing.T) {
	for name, x := range map[string]experiment{
		"default":      {bench.Icarus, "", 0, 30},
		"small caches": {bench.Icarus, small + quick, 1<<63 + 5, 20},
		"two entries":  {bench.Icarus, "lsq.entries=2" + quick, 0, 20},
		"one port":     {bench.Icarus, "lsq.entries=2 lsq.ports=1 l1.latency=1" + small + quick, 2, 20},
		"no latency":   {bench.Icarus, "lsq.entries=3 lsq.ports=4 l1.latency=1 tlb.miss=0 l2.latency=0 dram.latency=0 dram.interval=0", 0, 10},
		"large queue":  {bench.Icarus, "lsq.entries=70 lsq.ports=3 l1.latency=5" + quick, 3, 5},
		"long run":     {bench.Verilator, small + quick, 1<<63 + 4, 1000},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if err := x.compare(t, lsq.Source()); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestComparisonNoticesAFault(t *testing.T) {
	staleStores := strings.Replace(lsq.Source(), "~(same_word & overlap)", "~(same_word & same_bytes)", 1)
	if err := (experiment{bench.Icarus, quick, 0, 10}).compare(t, staleStores); err == nil {
		t.Error("a queue that forwards overwritten data passes")
	}
}

func TestLintIsClean(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pegasus_lsq.v")
	if err := os.WriteFile(path, []byte(lsq.Source()), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, sizes := range []string{"", "-GENTRIES=2 -GPORTS=1", "-GENTRIES=3 -GPORTS=4", "-GENTRIES=100 -GPORTS=3 -GASKER_BITS=9"} {
		args := append(strings.Fields(sizes), "--lint-only", "-Wall", path)
		if out, err := exec.CommandContext(t.Context(), "verilator", args...).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", sizes, err, out)
		}
	}
}
