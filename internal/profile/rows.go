package profile

import (
	"fmt"
	"path/filepath"
	"slices"

	"pegasus/internal/circuit"
	"pegasus/internal/source"
)

// Static returns what is known of a circuit's loops without running it.
func Static(net *circuit.Netlist) *Profile {
	loops := net.Loops()
	rows, _ := newRows(loops)
	label(rows)
	return &Profile{Loops: rows}
}

// newRows merges the loops of the circuit into source loops. It returns the row of each, and -1 for the function's body.
func newRows(loops *circuit.Loops) (rows []Loop, rowOf []int) {
	type identity struct {
		place                   Place
		parent, interval, lanes int
	}
	// A merged row's children must follow it, so the rows are numbered by a walk of the merged tree.
	rows, rowOf = []Loop{}, make([]int, len(loops.All))
	within := make([][]*circuit.Loop, len(loops.All))
	for _, l := range loops.All[1:] {
		within[l.Parent.ID] = append(within[l.Parent.ID], l)
	}
	var add func(copies []*circuit.Loop, row int)
	add = func(copies []*circuit.Loop, row int) {
		var order []identity
		alike := map[identity][]*circuit.Loop{}
		for _, outer := range copies {
			rowOf[outer.ID] = row
			for _, l := range within[outer.ID] {
				id := identity{loopPlace(l), row, l.Interval, l.Lanes}
				if alike[id] = append(alike[id], l); len(alike[id]) == 1 {
					order = append(order, id)
				}
			}
		}
		for _, id := range order {
			rows = append(rows, newRow(loops, alike[id], row))
			add(alike[id], len(rows)-1)
		}
	}
	add(loops.All[:1], -1)
	return rows, rowOf
}

func newRow(loops *circuit.Loops, copies []*circuit.Loop, parent int) Loop {
	l := copies[0]
	row := Loop{Place: loopPlace(l), Parent: parent, Depth: l.Region.Depth, Copies: len(copies), Lanes: l.Lanes, Possible: round(l.Least)}
	for _, each := range copies {
		row.Nodes = append(row.Nodes, each.Region.Loop.ID)
	}
	if bound, ok := staticReason(l); ok {
		cause := describe(loops, l, bound, nil)
		row.Bound = &cause
	}
	return row
}

func loopPlace(l *circuit.Loop) Place {
	if hint := l.Region.Hint.Pos; hint.Known() {
		return Place(hint)
	}
	return Place(l.Region.Loop.Pos)
}

// String gives the line, and the file without its directory.
func (p Place) String() string { return source.Pos{File: filepath.Base(p.File), Line: p.Line}.String() }

// label numbers the rows that would otherwise read alike.
func label(rows []Loop) {
	all, seen := map[string]int{}, map[string]int{}
	for _, row := range rows {
		all[row.String()]++
	}
	for i := range rows {
		name := rows[i].String()
		if seen[name]++; all[name] > 1 {
			name = fmt.Sprintf("%s #%d", name, seen[name])
		}
		rows[i].Label = name
	}
}

// staticReason returns what keeps l's interval above 1.
func staticReason(l *circuit.Loop) (reason, bool) {
	switch {
	case l.Port != nil:
		return reason{kind: Port, node: l.Port[0]}, true
	case l.Interval <= 1 || len(l.Recurrences) == 0:
		return reason{}, false
	}
	return recurrenceReason(l.Recurrences[0]), true
}

// recurrenceReason is the generator that closes c, if one does.
func recurrenceReason(c *circuit.Recurrence) reason {
	if i := slices.IndexFunc(c.Path, isGenerator); i >= 0 {
		return reason{kind: Generator, node: c.Path[(i+1)%len(c.Path)], other: c.Path[i].After[0]}
	}
	return reason{kind: Recurrence, recurrence: c}
}
