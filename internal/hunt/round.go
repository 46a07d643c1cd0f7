package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// batchSize is how many seeds share one native build and one run of clang, whose start costs more than a program.
const batchSize = 25

// size counts programs. Those of verilog are among the others.
type size struct{ csmith, own, verilog int }

// A round tries seeds in order, until enough programs have been compared.
type round struct {
	dir    string
	first  uint64
	wanted size
	out    io.Writer

	log *journal
}

// run fails unless the round is clean.
func (r *round) run(ctx context.Context) (err error) {
	if r.log, err = openJournal(r.dir); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.log.file.Close()) }()
	for f := r.behind(); f != nil; f = r.behind() {
		if err := r.batch(ctx, f); err != nil {
			return err
		}
	}
	if _, err := fmt.Fprintln(r.out, r.log); err != nil {
		return err
	}
	if n := r.log.total(failed); n > 0 {
		return fmt.Errorf("%d programs failed, and are kept in %s", n, r.dir)
	}
	return nil
}

// behind returns the family that is furthest from its goal, so that any part of a round is a fair sample of it.
// It is nil at the end.
func (r *round) behind() *family {
	have := r.log.size()
	switch {
	case have.csmith < r.wanted.csmith && have.csmith*r.wanted.own <= have.own*r.wanted.csmith:
		return csmith
	case have.own < r.wanted.own, have.verilog < r.wanted.verilog:
		return own
	}
	return nil
}

// wantsVerilog spreads the runs under Icarus over the round.
func (r *round) wantsVerilog(f *family) bool {
	have := r.log.size()
	if f == csmith { // a third of them
		return 3*r.log.counts[f.name][cosimulated]*r.wanted.csmith < r.wanted.verilog*have.csmith
	}
	return have.verilog < r.wanted.verilog && (have.own >= r.wanted.own || have.verilog*r.wanted.own < r.wanted.verilog*have.own)
}

// batch tries the next seeds of a family, up to the end of their batch.
func (r *round) batch(ctx context.Context, f *family) (err error) {
	scratch, err := os.MkdirTemp("", "hunt-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	first := max(r.first, r.log.next[f.name])
	var trials []*trial
	for seed := first; seed/batchSize == first/batchSize; seed++ {
		t := &trial{family: f, seed: seed, setting: chooseSetting(f, seed)}
		if t.text, err = f.program(ctx, seed, scratch); err != nil {
			return err
		}
		t.file = filepath.Join(scratch, t.name()+".c")
		trials = append(trials, t)
	}
	if err := runNatively(ctx, scratch, trials); err != nil {
		return err
	}
	if err := translate(ctx, scratch, trials); err != nil {
		return err
	}
	for _, t := range trials {
		result, err := r.judge(ctx, t)
		if err != nil {
			return err
		}
		if err := r.log.add(f.name, t.seed, result); err != nil {
			return err
		}
	}
	return nil
}

// judge saves the program first, so that it is kept even if it brings the process down.
func (r *round) judge(ctx context.Context, t *trial) (outcome, error) {
	if t.native == nil {
		return discarded, nil
	}
	kept := filepath.Join(r.dir, t.name()+".c")
	if err := os.WriteFile(kept, []byte(t.text+t.recipe()), 0o666); err != nil {
		return "", err
	}
	defer watch(kept)()
	result, fault := t.compare(ctx, r.wantsVerilog(t.family))
	if fault == nil && t.mistranslated {
		_, err := fmt.Fprintf(r.out, "%s: discarded, since %s %s changes what it does\n", kept, t.setting.clang, t.setting.form)
		return discarded, err
	}
	if fault == nil {
		return result, os.Remove(kept)
	}
	_, err := fmt.Fprintf(r.out, "%s: %v\n", kept, fault)
	return failed, err
}
