package page

import (
	"fmt"
	"slices"

	"pegasus/internal/arith"
	"pegasus/internal/driver"
	"pegasus/internal/record"
)

// figure is one tile of the summary.
type figure struct{ Name, Value, Note string }

func figures(r driver.Report, clock, path arith.Picos) []figure {
	calls := "in 1 call"
	if r.Calls != 1 {
		calls = fmt.Sprintf("in %s calls", count(r.Calls))
	}
	timing := fmt.Sprintf("at a clock of %g ns", float64(clock)/1000)
	if path > clock {
		timing += fmt.Sprintf(", which is not met: %.2f ns", float64(path)/1000)
	}
	all := []figure{
		{"Cycles", count(r.Cycles), calls},
		{"Time", duration(float64(r.Cycles) * float64(clock) / 1000), timing},
		{"Loads", count(r.Loads), count(r.Static.Loads) + " in the graph"},
		{"Stores", count(r.Stores), count(r.Static.Stores) + " in the graph"},
	}
	if r.L1.Accesses > 0 {
		all = append(all, misses("L1", r.L1), misses("L2", r.L2), misses("TLB", r.TLB))
	}
	return all
}

func misses(level string, t record.Traffic) figure {
	return figure{level + " misses", count(t.Misses), fmt.Sprintf("%s of %s", percent(ratio(t.Misses, t.Accesses)), count(t.Accesses))}
}

func speedupFigure(l driver.LevelResult) figure {
	return figure{"Speed-up", fmt.Sprintf("%.2f×", l.Speedup), fmt.Sprintf("-O%d over -O0", l.Level)}
}

func duration(ns float64) string {
	units := []string{"ns", "µs", "ms", "s"}
	for ; ns >= 1000 && len(units) > 1; units = units[1:] {
		ns /= 1000
	}
	return fmt.Sprintf("%.1f %s", ns, units[0])
}

// count writes a number with commas.
func count[T int | uint64](n T) string {
	digits := []byte(fmt.Sprint(n))
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = slices.Insert(digits, i, ',')
	}
	return string(digits)
}

func ratio(part, whole uint64) float64 { return float64(part) / float64(max(whole, 1)) }

func percent(share float64) string {
	if share > 0 && share < 0.005 {
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// width gives a share as a length for a style.
func width(share float64) string { return fmt.Sprintf("%.1f%%", 100*min(share, 1)) }
