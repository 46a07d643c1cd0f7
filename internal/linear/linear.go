// Package linear decides systems of linear inequalities over the integers, by Fourier-Motzkin elimination.
//
// Every answer errs towards more solutions: an elimination keeps the real shadow, rounded inwards,
// and a row that would overflow or exceed the budget is dropped.
package linear

import (
	"math"
	"slices"
)

// Row says that Row[0] + Row[1]*x1 + Row[2]*x2 + ... >= 0. All rows of a system have one length.
type Row []int64

// System is a conjunction of rows.
type System struct {
	Rows  []Row
	empty bool
}

// The ends of an interval that has none.
const (
	NoLower = math.MinInt64
	NoUpper = math.MaxInt64
)

const (
	mostRows = 160
	largest  = 1 << 61
)

// Add adds a row, which the system keeps and may change.
func (s *System) Add(row Row) {
	divisor := int64(0)
	for _, c := range row[1:] {
		divisor = GCD(divisor, c)
	}
	if divisor == 0 {
		s.empty = s.empty || row[0] < 0
		return
	}
	if divisor > 1 {
		for i := range row {
			row[i] = FloorDiv(row[i], divisor)
		}
	}
	for i, known := range s.Rows {
		if slices.Equal(known[1:], row[1:]) {
			if row[0] < known[0] {
				s.Rows[i] = row
			}
			return
		}
	}
	if len(s.Rows) < mostRows {
		s.Rows = append(s.Rows, row)
	}
}

// AddZero adds that the row's sum is 0.
func (s *System) AddZero(row Row) {
	negated := make(Row, len(row))
	for i, c := range row {
		negated[i] = -c
	}
	s.Add(row)
	s.Add(negated)
}

// Eliminate returns the system's shadow along variable x.
func (s System) Eliminate(x int) System {
	shadow := System{Rows: make([]Row, 0, len(s.Rows)), empty: s.empty}
	lower, upper := make([]Row, 0, 16), make([]Row, 0, 16) // on the stack
	for _, row := range s.Rows {
		switch {
		case row[x] > 0:
			lower = append(lower, row)
		case row[x] < 0:
			upper = append(upper, row)
		default:
			shadow.Rows = append(shadow.Rows, row)
		}
	}
	pinLow, pinHigh := equality(lower, upper, x)
	for i, low := range lower {
		for j, high := range upper {
			if pinLow >= 0 && i != pinLow && j != pinHigh {
				continue // implied once x is substituted
			}
			if row, ok := combine(low, -high[x], high, low[x]); ok {
				shadow.Add(row)
			}
		}
	}
	return shadow
}

// equality finds the lower and upper bound that pin x with the least coefficient, or gives -1.
func equality(lower, upper []Row, x int) (low, high int) {
	low, high = -1, -1
	for i, l := range lower {
		j := slices.IndexFunc(upper, func(u Row) bool { return opposite(l, u) })
		if j >= 0 && (low < 0 || l[x] < lower[low][x]) {
			low, high = i, j
		}
	}
	return low, high
}

func opposite(a, b Row) bool {
	return slices.EqualFunc(a, b, func(x, y int64) bool { return x == -y })
}

func combine(a Row, timesA int64, b Row, timesB int64) (Row, bool) {
	divisor := GCD(timesA, timesB)
	timesA, timesB = timesA/divisor, timesB/divisor
	limitA, limitB := largest/timesA, largest/timesB
	row := make(Row, len(a))
	for i := range row {
		if Abs(a[i]) > limitA || Abs(b[i]) > limitB {
			return nil, false
		}
		row[i] = a[i]*timesA + b[i]*timesB
	}
	return row, true
}

// project eliminates every variable but those that keep accepts.
func (s System) project(keep func(x int) bool) System {
	for !s.empty {
		x := s.cheapest(keep)
		if x == 0 {
			break
		}
		s = s.Eliminate(x)
	}
	return s
}

// cheapest returns the variable to eliminate next, or 0. With unit coefficients on one side, no integer fact is lost.
func (s System) cheapest(keep func(x int) bool) int {
	if len(s.Rows) == 0 {
		return 0
	}
	best, least := 0, math.MaxInt
	for x := 1; x < len(s.Rows[0]); x++ {
		var lower, upper int
		var steepLow, steepHigh bool
		for _, row := range s.Rows {
			if row[x] > 0 {
				lower, steepLow = lower+1, steepLow || row[x] > 1
			} else if row[x] < 0 {
				upper, steepHigh = upper+1, steepHigh || row[x] < -1
			}
		}
		cost := lower * upper
		if steepLow && steepHigh {
			cost += mostRows * mostRows
		}
		if lower+upper > 0 && !keep(x) && cost < least {
			best, least = x, cost
		}
	}
	return best
}

// Feasible reports whether the system may have a solution.
func (s System) Feasible() bool { return !s.project(func(int) bool { return false }).empty }

// Range returns bounds on variable x, and whether the system may have a solution.
func (s System) Range(x int) (low, high int64, feasible bool) {
	s = s.project(func(y int) bool { return y == x })
	low, high = NoLower, NoUpper
	if s.empty {
		return low, high, false
	}
	for _, row := range s.Rows {
		if row[x] > 0 {
			low = max(low, -row[0])
		} else {
			high = min(high, row[0])
		}
	}
	return low, high, low <= high
}

// Abs returns the magnitude of x.
func Abs(x int64) int64 { return max(x, -x) }

// GCD returns the greatest common divisor, which is not negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return Abs(a)
}

// FloorDiv divides by a positive number, rounding down.
func FloorDiv(a, b int64) int64 {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}
