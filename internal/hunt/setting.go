package main

import (
	"fmt"
	"math/rand/v2"

	"pegasus/internal/arith"
	"pegasus/internal/driver"
	"pegasus/internal/machine"
)

// A setting is one way to compile and run a program.
type setting struct {
	clang   string
	form    form
	top     string
	options driver.Options
	flags   string // of pegasus run, for the same options
}

// chooseSetting depends only on its arguments and the installed clangs. A batch has one clang and one form.
func chooseSetting(f *family, seed uint64) setting {
	r, batch := rand.New(rand.NewPCG(seed, 3)), int(seed/batchSize)
	s := setting{clang: clangs()[batch%len(clangs())], form: f.forms[batch%len(f.forms)], top: oneOf(r, f.tops...), options: driver.DefaultOptions()}
	o := &s.options
	o.Level, o.Memory = oneOf[driver.Level](r, 0, 1, 2, 2, 3, 3, 3), oneOf(r, machine.Cached, machine.SRAM)
	o.Clock = oneOf[arith.Picos](r, 2500, 4000, 6000, 6000, 6000, 6000, 10000, 30000, 1000000)
	o.Jitter = oneOf(r, 0, 1+r.Uint64N(1000))
	o.Unroll = oneOf(r, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4)
	o.Kernel.InlineBudget = oneOf(r, 0, 400, o.Kernel.InlineBudget, o.Kernel.InlineBudget, o.Kernel.InlineBudget)
	s.flags = fmt.Sprintf("--top %s -O%d --memory %s --clock %v --jitter %d --unroll %d --inline-budget %d", s.top, o.Level,
		[]string{machine.Cached: "cache", machine.SRAM: "sram"}[o.Memory], float64(o.Clock)/1000, o.Jitter, o.Unroll, o.Kernel.InlineBudget)
	if o.Check = r.IntN(8) == 0; o.Check {
		s.flags += " --check-passes"
	}
	if r.IntN(5) == 0 {
		o.Disable = []string{oneOf(r, driver.Switches()...)}
		s.flags += " --disable " + o.Disable[0]
	}
	if r.IntN(5) == 0 {
		list := fmt.Sprintf("mul=%d,div=%d,fadd=%d,fmul=%d", r.IntN(6), r.IntN(12), r.IntN(8), r.IntN(6))
		latencies, err := arith.ParseLatencies(list)
		must(err)
		o.Latencies, s.flags = latencies, s.flags+" --latency "+list
	}
	if o.Memory == machine.Cached {
		s.varyMachine(r)
	}
	return s
}

func (s *setting) varyMachine(r *rand.Rand) {
	for _, p := range []struct {
		key    string
		values []int
	}{
		{"lsq.entries", []int{2, 2, 3, 4, 7, 16, 64}}, {"lsq.ports", []int{1, 3, 4}},
		{"l1.size", []int{256, 1024}}, {"l1.latency", []int{1, 5}}, {"l1.misses", []int{1, 2}},
		{"tlb.entries", []int{1, 2}}, {"dram.latency", []int{0, 9}},
	} {
		if r.IntN(2) == 0 {
			assignment := fmt.Sprint(p.key, "=", oneOf(r, p.values...))
			must(s.options.Machine.Set(assignment))
			s.flags += " --set " + assignment
		}
	}
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func must(err error) {
	if err != nil {
		panic(err)
	}
}
