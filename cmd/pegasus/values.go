package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"pegasus/internal/arith"
)

// choiceValue is a flag whose value is the index of one of its names.
type choiceValue[T ~int | ~uint8] struct {
	target *T
	names  []string
}

func oneOf[T ~int | ~uint8](target *T, names ...string) choiceValue[T] {
	return choiceValue[T]{target, names}
}

func (v choiceValue[T]) Type() string   { return strings.Join(v.names, "|") }
func (v choiceValue[T]) String() string { return v.names[*v.target] }

func (v choiceValue[T]) choices() []string { return v.names }

func (v choiceValue[T]) Set(name string) error {
	i := slices.Index(v.names, name)
	if i < 0 {
		return fmt.Errorf("choose from %s", strings.Join(v.names, ", "))
	}
	*v.target = T(i)
	return nil
}

// The range of --clock, in nanoseconds. No logic fits between two registers in less.
const minClock, maxClock = 1, 1000

// clockValue is a flag given in nanoseconds.
type clockValue struct{ target *arith.Picos }

func (v clockValue) Type() string   { return "NS" }
func (v clockValue) String() string { return fmt.Sprint(nanoseconds(*v.target)) }

func (v clockValue) Set(text string) error {
	ns, err := strconv.ParseFloat(text, 64)
	if inRange := ns >= minClock && ns <= maxClock; err != nil || !inRange {
		return fmt.Errorf("give a number of nanoseconds from %d to %d", minClock, maxClock)
	}
	*v.target = arith.Picos(math.Round(ns * 1000))
	return nil
}

func nanoseconds(delay arith.Picos) float64 { return float64(delay) / 1000 }

// latencyValue is a flag whose uses add up to one list.
type latencyValue struct {
	target *arith.Latencies
	list   string
}

func (v *latencyValue) Type() string   { return "OP=N,..." }
func (v *latencyValue) String() string { return v.list }

func (v *latencyValue) Set(list string) (err error) {
	v.list = strings.Trim(v.list+","+list, ",")
	*v.target, err = arith.ParseLatencies(v.list)
	return err
}
