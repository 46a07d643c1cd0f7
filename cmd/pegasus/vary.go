package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pegasus/internal/arith"
	"pegasus/internal/driver"
	"pegasus/internal/machine"
)

// mostPoints catches a product of lists that would never end.
const mostPoints = 10_000

// variable is a key of --vary, and what gives it a value.
type variable struct {
	key string
	set func(o *driver.Options, value string) error
}

func variables() []variable {
	all := []variable{
		{"level", func(o *driver.Options, v string) error { return levelValue(o).Set(strings.TrimPrefix(v, "O")) }},
		{"memory", func(o *driver.Options, v string) error { return memoryValue(o).Set(v) }},
		{"clock", func(o *driver.Options, v string) error { return clockValue{&o.Clock}.Set(v) }},
		{"unroll", setUnroll},
	}
	for _, name := range arith.Families() {
		all = append(all, variable{"latency." + name, func(o *driver.Options, v string) error { return o.Latencies.Override(name, v) }})
	}
	for _, key := range machine.Keys() {
		all = append(all, variable{key, func(o *driver.Options, v string) error { return o.Machine.Set(key + "=" + v) }})
	}
	return all
}

func variableKeys() (keys []string) {
	for _, v := range variables() {
		keys = append(keys, v.key)
	}
	return keys
}

func setUnroll(o *driver.Options, value string) (err error) {
	alone := driver.DefaultOptions()
	if alone.Unroll, err = strconv.Atoi(value); err != nil {
		return errors.New("give a number of lanes")
	}
	o.Unroll = alone.Unroll
	return alone.Validate()
}

// axis is one use of --vary.
type axis struct {
	variable
	values []string
}

func parseAxes(texts []string) ([]axis, error) {
	if len(texts) == 0 {
		return nil, fmt.Errorf("say what to vary with --vary KEY=A,B,C; the keys are %s", strings.Join(variableKeys(), ", "))
	}
	var axes []axis
	points := 1
	for _, text := range texts {
		a, err := parseAxis(text)
		if err != nil {
			return nil, fmt.Errorf("--vary: %w", err)
		}
		if slices.ContainsFunc(axes, func(other axis) bool { return other.key == a.key }) {
			return nil, fmt.Errorf("--vary: %s is given twice; put its values in one list", a.key)
		}
		if axes, points = append(axes, a), points*len(a.values); points > mostPoints {
			return nil, fmt.Errorf("--vary: the lists have more than %d combinations", mostPoints)
		}
	}
	return axes, nil
}

// parseAxis tries each value by itself. Values that only do not fit together fail as a point.
func parseAxis(text string) (axis, error) {
	key, list, found := strings.Cut(text, "=")
	key = strings.TrimSpace(key)
	i := slices.Index(variableKeys(), key)
	if i < 0 {
		return axis{}, fmt.Errorf("unknown key %q; the keys are %s", key, strings.Join(variableKeys(), ", "))
	} else if !found {
		return axis{}, fmt.Errorf("give the values, as %s=A,B,C", key)
	}
	a := axis{variable: variables()[i]}
	for value := range strings.SplitSeq(list, ",") {
		value = strings.TrimSpace(value)
		if err := a.set(new(driver.Options), value); err != nil {
			return axis{}, fmt.Errorf("%s cannot be %q: %w", key, value, err)
		}
		a.values = append(a.values, value)
	}
	return a, nil
}

// combine returns every combination of the values over base. The last axis varies fastest.
func combine(axes []axis, base driver.Options) (keys []string, points []driver.Point) {
	points = []driver.Point{{Options: base}}
	for _, a := range axes {
		var longer []driver.Point
		for _, point := range points {
			for _, value := range a.values {
				next := driver.Point{Values: append(slices.Clone(point.Values), value), Options: point.Options}
				if err := a.set(&next.Options, value); err != nil {
					panic(err) // parseAxis has tried it
				}
				longer = append(longer, next)
			}
		}
		keys, points = append(keys, a.key), longer
	}
	return keys, points
}

// warnOfIdleKeys names the keys of the cached memory system, if no point has one.
func warnOfIdleKeys(cmd *cobra.Command, keys []string, points []driver.Point) {
	if slices.ContainsFunc(points, func(p driver.Point) bool { return p.Options.Memory == machine.Cached }) {
		return
	}
	for _, key := range keys {
		if slices.Contains(machine.Keys(), key) && !strings.HasPrefix(key, "chip.") {
			cmd.PrintErrf("pegasus: warning: %s has no effect with --memory sram\n", key)
		}
	}
}
