package memsys

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pegasus/internal/machine"
	"pegasus/internal/record"
)

type timedAnswer struct {
	Answer
	cycle uint64
}

// play enters the requests as fast as there is room, and runs until the queue is empty.
func play(s *System, requests []Request, skip bool) (answers []timedAnswer, cycles uint64) {
	for ; len(requests) > 0 || !s.Empty(); cycles++ {
		if skip && (len(requests) == 0 || s.Room() == 0) {
			cycles += s.Skip()
		}
		for _, a := range s.Answers() {
			answers = append(answers, timedAnswer{a, cycles})
		}
		n := min(s.Room(), len(requests))
		for _, r := range requests[:n] {
			s.Enter(r)
		}
		requests = requests[n:]
		s.Tick()
	}
	return answers, cycles
}

func load(asker int, address uint32) Request { return Request{Address: address, Size: 4, Asker: asker} }

func wantCycles(t *testing.T, what string, s *System, requests []Request, want ...uint64) {
	t.Helper()
	answers, _ := play(s, requests, false)
	var got []uint64
	for _, a := range answers {
		got = append(got, a.cycle)
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: answers in cycles %v, want %v", what, got, want)
	}
}

func TestLatencies(t *testing.T) {
	m := machine.Default()
	if hit, miss := HitLatency(m), MissLatency(m); hit != 3 || miss != 83 {
		t.Errorf("a hit takes %d cycles and a miss %d", hit, miss)
	}
	s := New(m, NewSpace(), 0)
	wantCycles(t, "cold", s, []Request{load(0, 0)}, 30+83)
	wantCycles(t, "hit", s, []Request{load(0, 4)}, 3)
	wantCycles(t, "DRAM's interval", s, []Request{load(0, 64), load(1, 128)}, 83, 83+16)
	wantCycles(t, "another asker's hit passes", s, []Request{load(0, 192), load(1, 0)}, 3, 83)
	wantCycles(t, "its own hit waits", s, []Request{load(0, 256), load(0, 0)}, 83, 84)
	store := Request{Write: true, Address: 320, Size: 4}
	wantCycles(t, "forwarded, and not", s, []Request{store, load(1, 324), load(0, 320)}, 1+3, 83)
	play(s, []Request{load(0, 2048), load(0, 4096), load(0, 6144), load(0, 8192)}, false)
	wantCycles(t, "evicted to the L2", s, []Request{load(0, 0)}, 3+8)
	s.Chill()
	wantCycles(t, "cold again", s, []Request{load(0, 0)}, 30+83)
}

func TestMissesInFlight(t *testing.T) {
	m := machine.Default()
	m.TLB.Miss, m.L2.Interval, m.DRAM.Interval, m.L1.Misses = 0, 0, 0, 2
	wantCycles(t, "two at a time", New(m, NewSpace(), 0), []Request{load(0, 0), load(1, 64), load(2, 128)}, 83, 83, 83+80)
}

func TestHitsFillEveryPort(t *testing.T) {
	m := machine.Default()
	m.LSQ.Entries = 4 * m.LSQ.Ports
	s := New(m, NewSpace(), 0)
	play(s, []Request{load(0, 0)}, false)
	requests := slices.Repeat([]Request{load(0, 0), load(1, 4), {Write: true, Size: 4}, load(2, 0)}, 500)
	if _, cycles := play(s, requests, false); cycles != 1000+3 {
		t.Errorf("2000 hits took %d cycles", cycles)
	}
}

func TestMissCounts(t *testing.T) {
	s := New(machine.Default(), NewSpace(), 0)
	var requests []Request
	for i := range uint32(2 * 4096) {
		requests = append(requests, load(0, i%4096*4))
	}
	play(s, requests, true)
	l1, l2, tlb := s.Traffic()
	want := [...]record.Traffic{{Accesses: 8192, Misses: 512}, {Accesses: 512, Misses: 256}, {Accesses: 8192, Misses: 4}}
	if got := [...]record.Traffic{l1, l2, tlb}; got != want {
		t.Errorf("16 KiB read twice: %v, want %v", got, want)
	}
}

const askers = 5

func randomRequests(r *rand.Rand, n int) []Request {
	requests := make([]Request, n)
	for i := range requests {
		size := uint8(1) << r.IntN(4)
		address := r.Uint32N(1<<(4+4*r.IntN(5))) &^ uint32(size-1)
		requests[i] = Request{r.IntN(3) == 0, address, size, r.Uint64(), r.IntN(askers)}
	}
	return requests
}

// sequential returns what each asker gets from a plain memory.
func sequential(requests []Request) (data [askers][]uint64) {
	memory := map[uint32]byte{}
	for _, r := range requests {
		var value uint64
		for i := range uint32(r.Size) {
			if r.Write {
				memory[r.Address+i] = byte(r.Data >> (8 * i))
			}
			value |= uint64(memory[r.Address+i]) << (8 * i)
		}
		if !r.Write {
			data[r.Asker] = append(data[r.Asker], value)
		}
	}
	return data
}

func TestRandomTrafficMatchesPlainMemory(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		m := machine.Default()
		m.LSQ = machine.LSQ{Entries: 2 + r.IntN(1<<r.IntN(9)), Ports: 1 + r.IntN(4)}
		requests := randomRequests(r, 3000)
		answers, cycles := play(New(m, NewSpace(), seed%3), requests, false)

		var got [askers][]uint64
		var last [askers]uint64
		for _, a := range answers {
			if last[a.Asker] == a.cycle {
				t.Fatalf("seed %d: asker %d has two answers in cycle %d", seed, a.Asker, a.cycle)
			}
			got[a.Asker], last[a.Asker] = append(got[a.Asker], a.Data), a.cycle
		}
		for asker, want := range sequential(requests) {
			if !slices.Equal(got[asker], want) {
				t.Fatalf("seed %d: asker %d got wrong data", seed, asker)
			}
		}
		skipping, skippingCycles := play(New(m, NewSpace(), seed%3), requests, true)
		if skippingCycles != cycles || !slices.Equal(skipping, answers) {
			t.Fatalf("seed %d: Skip changes the timing", seed)
		}
	}
}

func TestSkipCrossesAMiss(t *testing.T) {
	s := New(machine.Default(), NewSpace(), 0)
	s.Enter(load(0, 0))
	s.Tick()
	s.Tick()
	if skipped := s.Skip(); skipped != 110 {
		t.Errorf("skipped %d cycles", skipped)
	}
}

// stream runs cycles of a loop that copies 16 KiB again and again.
func stream(s *System, cycles int) {
	for i := uint32(0); cycles > 0; cycles-- {
		if s.Room() == 2 {
			s.Enter(load(0, i%4096*4))
			s.Enter(Request{Write: true, Address: 1<<20 + i%4096*4, Size: 4})
			i++
		}
		s.Tick()
	}
}

func TestCyclesDoNotAllocate(t *testing.T) {
	s := New(machine.Default(), NewSpace(), 1)
	if n := testing.AllocsPerRun(3, func() { stream(s, 50_000) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkCycle(b *testing.B) { stream(New(machine.Default(), NewSpace(), 0), b.N) }
