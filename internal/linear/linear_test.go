package linear

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// The random systems have three variables, each from -reach to reach, so that their points can be listed.
const variables, reach = 3, 4

func randomRows(rng *rand.Rand, steepest int64) []Row {
	var rows []Row
	for x := 1; x <= variables; x++ {
		for _, sign := range []int64{1, -1} {
			row := make(Row, 1+variables)
			row[0], row[x] = reach, sign
			rows = append(rows, row)
		}
	}
	for range 1 + rng.IntN(4) {
		row, negated := Row{rng.Int64N(13) - 6}, Row{}
		for range variables {
			row = append(row, rng.Int64N(2*steepest+1)-steepest)
		}
		rows = append(rows, row)
		if rng.IntN(4) == 0 {
			for _, c := range row {
				negated = append(negated, -c)
			}
			rows = append(rows, negated)
		}
	}
	return rows
}

func systemOf(rows ...Row) System {
	var s System
	for _, row := range rows {
		s.Add(slices.Clone(row))
	}
	return s
}

// firsts returns the first variable of each solution, in rising order.
func firsts(rows []Row) (found []int64) {
	const side = 2*reach + 1
	for n := range int64(side * side * side) {
		x, y, z := n/side/side-reach, n/side%side-reach, n%side-reach
		if !slices.ContainsFunc(rows, func(r Row) bool { return r[0]+r[1]*x+r[2]*y+r[3]*z < 0 }) {
			found = append(found, x)
		}
	}
	return found
}

func TestAgainstEnumeration(t *testing.T) {
	const systems = 2000
	for _, c := range []struct {
		steepest     int64
		exactPercent int
	}{{1, 98}, {4, 80}} {
		rng, exact, empty := rand.New(rand.NewPCG(1, 2)), 0, 0
		for range systems {
			rows := randomRows(rng, c.steepest)
			s, xs := systemOf(rows...), firsts(rows)
			low, high, feasible := s.Range(1)
			switch {
			case len(xs) == 0:
				empty++
				if !feasible && !s.Feasible() {
					exact++
				}
			case !feasible || !s.Feasible() || low > xs[0] || high < xs[len(xs)-1]:
				t.Fatalf("%v: got %d to %d, feasible %v and %v, but solutions have %v", rows, low, high, feasible, s.Feasible(), slices.Compact(xs))
			case low == xs[0] && high == xs[len(xs)-1]:
				exact++
			}
		}
		t.Logf("coefficients up to %d: %d of %d exact, %d empty", c.steepest, exact, systems, empty)
		if exact*100 < systems*c.exactPercent || empty < systems/20 {
			t.Errorf("want %d%% exact, and 5%% empty", c.exactPercent)
		}
	}
}

func TestRoundsInwards(t *testing.T) {
	var s System
	if s.AddZero(Row{1, 2, -2}); s.Feasible() {
		t.Error("2x + 1 = 2y has no integer solution")
	}
}

func TestOpenEnds(t *testing.T) {
	if low, high, feasible := systemOf(Row{-3, 1, -1}, Row{0, 0, 1}).Range(1); low != 3 || high != NoUpper || !feasible {
		t.Errorf("x >= y + 3 and y >= 0: got %d to %d, feasible %v", low, high, feasible)
	}
}

func TestOverflowLosesNoSolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		var rows []Row
		for range 8 { // each holds at (1, 1, 1)
			x, y, z := rng.Int64N(1<<41)-1<<40, rng.Int64N(1<<41)-1<<40, rng.Int64N(1<<41)-1<<40
			rows = append(rows, Row{-x - y - z, x, y, z})
		}
		if low, high, feasible := systemOf(rows...).Range(1); !feasible || low > 1 || high < 1 {
			t.Fatalf("%v: got %d to %d, feasible %v", rows, low, high, feasible)
		}
	}
}
