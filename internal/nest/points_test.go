package nest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pegasus/internal/affine"
	"pegasus/internal/linear"
)

// These tests hold the integer reasoning to an enumeration of every point of small random nests.

const (
	trials = 120
	sides  = 3 // the depth of a nest
)

type point [sides]int64

// specimen is a perfect nest of one statement, which stores one element of an array and loads another.
type specimen struct {
	*nest
	loop *item
}

func newSpecimen(seed uint64) specimen {
	r := rand.New(rand.NewPCG(seed, 0))
	oneOf := func(choices ...int64) int64 { return choices[r.IntN(len(choices))] }
	n := &nest{program: &program{a: affine.New()}, names: map[variable]string{}, gaps: map[gapKey]gap{}}
	var loops []*item
	mix := func(constant int64, times ...int64) sum {
		s := affine.Constant(constant)
		for _, loop := range loops {
			s = s.Plus(loop.v.Sum().Scale(oneOf(times...)))
		}
		return s
	}
	order := []sum{{}}
	for range sides {
		v := n.a.Fresh()
		low, high := mix(oneOf(-1, 0, 0, 1), 0, 0, 0, 1), mix(oneOf(2, 3, 4, 5), 0, 0, 0, 0, 1, -1)
		loops = append(loops, &item{v: v, limits: []sum{v.Sum().Minus(low), high.Minus(v.Sum().Scale(oneOf(1, 1, 1, 2)))}})
		order = append(order, v.Sum(), sum{})
	}
	to := &ref{array: &array{}}
	from := &ref{array: to.array}
	for range oneOf(2, 3, 3) {
		s := mix(0, 0, 0, 1, 1, -1, 2)
		if to.subscripts = append(to.subscripts, s); r.IntN(5) == 0 {
			s = mix(0, 0, 1)
		}
		from.subscripts = append(from.subscripts, s.Offset(oneOf(0, 0, 1, -1, 2)))
	}
	return specimen{n, within(loops, []*item{newStatement(to, &expr{kind: load, ref: from}, nil, order)})[0]}
}

// run is one execution of the statement: its iteration as written, and the elements that it stores and loads.
type run struct{ at, stored, loaded point }

// runs executes a perfect nest.
func runs(it *item, values map[variable]int64) (all []run) {
	value := func(s sum) int64 {
		for _, t := range s.Terms {
			s.Const += t.Times * values[t.Product[0]]
		}
		return s.Const
	}
	of := func(sums ...sum) (p point) {
		copy(p[:], mapped(sums, value))
		return p
	}
	if !it.isLoop() {
		return []run{{of(it.order[1], it.order[3], it.order[5]), of(it.store.subscripts...), of(it.loads[0].ref.subscripts...)}}
	}
	low, high := int64(linear.NoLower), int64(linear.NoUpper)
	values[it.v] = 0
	for _, s := range it.limits {
		switch step := s.Of(it.v); {
		case step > 0:
			low = max(low, -linear.FloorDiv(value(s), step))
		case step < 0:
			high = min(high, linear.FloorDiv(value(s), -step))
		case value(s) < 0:
			return nil
		}
	}
	for x := low; x <= high; x++ {
		values[it.v] = x
		all = append(all, runs(it.body[0], values)...)
	}
	return all
}

func byIteration(a, b run) int { return slices.Compare(a.at[:], b.at[:]) }

// eachMeeting visits the pairs of runs that depend on each other, in the order of the list.
func eachMeeting(all []run, visit func(kind string, first, second run)) {
	for i, a := range all {
		for _, b := range all[i+1:] {
			if a.stored == b.loaded {
				visit("flow", a, b)
			}
			if a.loaded == b.stored {
				visit("anti", a, b)
			}
			if a.stored == b.stored {
				visit("output", a, b)
			}
		}
	}
}

// class is the dependences of one kind that one loop carries.
type class struct {
	kind  string
	level int
}

func enumerated(all []run) map[class][sides]affine.Interval {
	found := map[class][sides]affine.Interval{}
	eachMeeting(all, func(kind string, a, b run) {
		c := class{kind, 0}
		for a.at[c.level] == b.at[c.level] {
			c.level++
		}
		box, known := found[c]
		for d := range box {
			if x := b.at[d] - a.at[d]; known {
				box[d] = affine.Interval{Low: min(box[d].Low, x), High: max(box[d].High, x)}
			} else {
				box[d] = affine.Interval{Low: x, High: x}
			}
		}
		found[c] = box
	})
	return found
}

// covers reports whether a printed direction and distance allow all the distances of an interval, and whether they say all they can.
func covers(direction, distance string, i affine.Interval) (sound, exact bool) {
	wantDirection, wantDistance := "*", "*"
	if i.Low > 0 || i.High < 0 || i.Low == i.High {
		wantDirection = []string{">", "=", "<"}[1+min(1, max(-1, i.Low))]
	}
	if i.Low == i.High {
		wantDistance = fmt.Sprint(i.Low)
	}
	return (direction == "*" || direction == wantDirection) && (distance == "*" || distance == wantDistance),
		direction == wantDirection && distance == wantDistance
}

func TestDependencesMatchEnumeration(t *testing.T) {
	var claimed, exact int
	for seed := range uint64(trials) {
		s := newSpecimen(seed)
		at := sitesOf(nil, []*item{s.loop})[0]
		missed := enumerated(runs(s.loop, map[variable]int64{}))
		for c, box := range missed {
			if !slices.ContainsFunc(s.linksOf(at, at, c.level), func(l link) bool {
				return conflict{first: at, second: at, from: l.from, to: l.to}.kind() == c.kind && 0 < l.distance && l.distance <= box[c.level].Low
			}) {
				t.Errorf("seed %d: no link for %v at distances %v", seed, c, box)
			}
		}
		for c := range s.conflicts(at, at, 0) {
			for level, q := range c.dependences(0) {
				box, tight := missed[class{c.kind(), level}]
				delete(missed, class{c.kind(), level})
				words := strings.FieldsFunc(vectors(q, at.loops), func(r rune) bool { return strings.ContainsRune("(), ", r) })
				for d, real := 0, tight; d < sides && real; d++ {
					sound, same := covers(words[1+d], words[2+sides+d], box[d])
					if tight = tight && same; !sound {
						t.Errorf("seed %d: %s has %v, but its distances are %v", seed, c.kind(), words, box)
					}
				}
				if claimed++; tight {
					exact++
				}
			}
		}
		if len(missed) > 0 {
			t.Errorf("seed %d: misses %v", seed, slices.Collect(maps.Keys(missed)))
		}
	}
	if claimed < trials || exact < claimed*9/10 {
		t.Errorf("only %d of %d vectors are exact", exact, claimed)
	}
}

func TestReorderingsMatchEnumeration(t *testing.T) {
	inner := func(s specimen, change func(around []*item, loop *item) *item) *item {
		return s.loop.with(change([]*item{s.loop}, child(s.loop)))
	}
	for name, reorder := range map[string]func(specimen) *item{
		"interchange":       func(s specimen) *item { return s.interchange(nil, s.loop) },
		"inner interchange": func(s specimen) *item { return inner(s, s.interchange) },
		"skew by 1":         func(s specimen) *item { return s.interchange(nil, skew(s.loop, 1)) },
		"skew by 2":         func(s specimen) *item { return s.interchange(nil, skew(s.loop, 2)) },
		"reverse":           func(s specimen) *item { return s.loop.with(reverse(child(s.loop))) },
		"tile":              func(s specimen) *item { return s.tile(nil, s.loop, 2) },
		"tile a skewed one": func(s specimen) *item { return s.tile(nil, skew(s.loop, 1), 4) },
	} {
		var legal, allowed int
		for seed := range uint64(trials) {
			s := newSpecimen(seed)
			made := reorder(s)
			want, got := runs(s.loop, map[variable]int64{}), runs(made, map[variable]int64{})
			if !slices.Equal(slices.SortedFunc(slices.Values(got), byIteration), want) {
				t.Fatalf("%s, seed %d: runs %v in place of %v", name, seed, got, want)
			}
			kept := true
			eachMeeting(got, func(_ string, a, b run) { kept = kept && byIteration(a, b) < 0 })
			if kept {
				legal++
			}
			if s.violation(nil, []*item{made}) == nil {
				if allowed++; !kept {
					t.Errorf("%s, seed %d: allowed, though it reverses a dependence", name, seed)
				}
			}
		}
		if legal == trials || allowed < legal*9/10 {
			t.Errorf("%s: %d of %d are legal, and %d allowed", name, legal, trials, allowed)
		}
	}
}
