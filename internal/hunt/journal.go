package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// An outcome is what became of a seed.
type outcome string

const (
	agreed      outcome = "agreed"
	cosimulated outcome = "cosimulated" // agreed, and Icarus gave the same counts
	discarded   outcome = "discarded"   // next to empty, too long in its native run, or mistranslated by clang
	failed      outcome = "failed"
)

// A journal is a file with a line for each seed that was tried, and the sums of those lines by family.
type journal struct {
	file   *os.File
	counts map[string]map[outcome]int
	next   map[string]uint64
}

func openJournal(dir string) (*journal, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(filepath.Join(dir, "log"), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	j := &journal{file, map[string]map[outcome]int{csmith.name: {}, own.name: {}}, map[string]uint64{}}
	lines := bufio.NewScanner(file)
	for lines.Scan() {
		var (
			family string
			seed   uint64
			result outcome
		)
		if _, err := fmt.Sscan(lines.Text(), &family, &seed, &result); err != nil || j.counts[family] == nil {
			return nil, errors.Join(fmt.Errorf("%s: %q is no line of a round's log", file.Name(), lines.Text()), file.Close())
		}
		j.count(family, seed, result)
	}
	return j, lines.Err()
}

func (j *journal) count(family string, seed uint64, result outcome) {
	j.counts[family][result]++
	j.next[family] = seed + 1
}

func (j *journal) add(family string, seed uint64, result outcome) error {
	j.count(family, seed, result)
	_, err := fmt.Fprintln(j.file, family, seed, result)
	return err
}

func (j *journal) total(o outcome) int { return j.counts[csmith.name][o] + j.counts[own.name][o] }

// size counts the programs that were compared.
func (j *journal) size() size {
	compared := func(f *family) int {
		return j.counts[f.name][agreed] + j.counts[f.name][cosimulated] + j.counts[f.name][failed]
	}
	return size{compared(csmith), compared(own), j.total(cosimulated)}
}

func (j *journal) String() string {
	s := j.size()
	return fmt.Sprintf("compared %d of Csmith's programs and %d of our own, %d under Icarus too; %d failed; %d more were discarded",
		s.csmith, s.own, s.verilog, j.total(failed), j.total(discarded))
}
