package bench

import (
	"bufio"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"pegasus/internal/record"
)

// judge reads what the bench wrote, checks each call in turn, and returns the totals.
func (e *engine) judge(path string) (record.Counts, error) {
	file, err := os.Open(path)
	if err != nil {
		return record.Counts{}, err
	}
	defer func() { _ = file.Close() }()
	var outcome record.Outcome
	rows := bufio.NewScanner(file)
	for calls := e.calls; err == nil && rows.Scan(); {
		switch kind, rest, _ := strings.Cut(rows.Text(), " "); {
		case kind == "wrote":
			var line record.Line
			line, err = parseLine(rest)
			outcome.Written = append(outcome.Written, line)
		case kind == "done" && len(calls) > 0:
			err = check(calls[0], rest, outcome)
			calls, outcome = calls[1:], record.Outcome{}
		case kind == "total" && len(calls) == 0:
			return parseCounts(rest)
		case kind == "host" && len(calls) > 0:
			err = e.hostError(calls[0], rest)
		case kind == "limit" && len(calls) > 0:
			err = fmt.Errorf("call %d of %s is still running after %d cycles; raise --max-cycles, "+
				"or use --engine go, which names the loop", calls[0].Number, e.design.Interface.Top, e.options.MaxCycles)
		default:
			err = fmt.Errorf("the Verilog of %s failed, with %d of %d calls done: %s",
				e.design.Interface.Top, len(e.calls)-len(calls), len(e.calls), rest)
		}
	}
	return record.Counts{}, cmp.Or(err, rows.Err(), errors.New("the Verilog simulation ended early"))
}

func check(call *record.Call, results string, outcome record.Outcome) (err error) {
	if outcome.Results, err = parseNumbers(results); err != nil {
		return err
	}
	slices.SortFunc(outcome.Written, func(a, b record.Line) int { return cmp.Compare(a.Address, b.Address) })
	return call.Check(outcome)
}

func parseLine(text string) (record.Line, error) {
	address, content, _ := strings.Cut(text, " ")
	number, badAddress := strconv.ParseUint(address, 16, 32)
	bytes, badBytes := hex.DecodeString(content)
	if badAddress != nil || badBytes != nil || len(bytes) != record.LineSize {
		return record.Line{}, unreadable(text)
	}
	slices.Reverse(bytes)
	return record.Line{Address: uint32(number), Bytes: [record.LineSize]byte(bytes)}, nil
}

func parseNumbers(text string) ([]uint64, error) {
	var numbers []uint64
	for _, word := range strings.Fields(text) {
		number, err := strconv.ParseUint(word, 16, 64)
		if err != nil {
			return nil, unreadable(text)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}

// parseCounts leaves the caches' counts 0 where the bench has none.
func parseCounts(text string) (record.Counts, error) {
	var c record.Counts
	numbers, err := parseNumbers(text)
	for i, field := range []*uint64{&c.Cycles, &c.Loads, &c.Stores,
		&c.L1.Accesses, &c.L1.Misses, &c.L2.Accesses, &c.L2.Misses, &c.TLB.Accesses, &c.TLB.Misses} {
		if i < len(numbers) {
			*field = numbers[i]
		}
	}
	return c, err
}

func unreadable(text string) error {
	return fmt.Errorf("cannot read the test bench's outcome %q", text)
}
