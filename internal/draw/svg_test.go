package draw

import (
	"encoding/xml"
	"fmt"
	"html"
	"math/rand/v2"
	"strings"
	"testing"

	"pegasus/pssa"
)

func parse(t *testing.T, text string) *pssa.Graph {
	t.Helper()
	g, err := pssa.Parse("graph.txt", text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestViews(t *testing.T) {
	g := parse(t, nest)
	inner, err := FindLoops(g, "3")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		view View
		want map[string]int
	}{
		"whole": {View{}, map[string]int{`class="frame"`: 3, `class="node `: 9, `>store <b>\N &lt; "]; @ %7 = %5<`: 1, `>load p @ %5<`: 1,
			`data-node="4" data-file="dir/a "b".c" data-line="3"`: 2, `"edge data back" data-from="7" data-to="5"`: 1}},
		"loop":    {View{Loop: inner[0]}, map[string]int{`class="frame"`: 2, `data-node="3"`: 0, `class="node arg"`: 1}},
		"tokens":  {View{Tokens: true}, map[string]int{`class="node `: 3, `class="edge data`: 0, `class="head"`: 3}},
		"folded":  {View{MaxNodes: 4}, map[string]int{`class="node loop folded"`: 1, "--loop %4": 1, `data-from="0" data-to="4"`: 1}},
		"crowded": {View{MaxNodes: 2}, map[string]int{`class="node `: 1, "only accesses": 1}},
	} {
		svg := New(g, c.view).SVG()
		if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || strings.Contains(svg, "<b>") || svg != New(g, c.view).SVG() {
			t.Errorf("%s: the text is not well formed, not escaped or not always the same: %v", name, err)
		}
		for text, want := range c.want {
			if got := strings.Count(html.UnescapeString(svg), text); got != want {
				t.Errorf("%s: %s appears %d times, want %d", name, text, got, want)
			}
		}
	}
}

// tangle returns a loop of stores and sums, wired at random.
func tangle(random *rand.Rand) string {
	text := "pssa 1\ngraph \"f\"\nobject @0 outside \"o\"\n%0 = arg i32 0\n%1 = const i1 1\n%2 = loop %1 %1 {\n%3 = mu i32 %0 %3\n"
	values, stores := []int{0, 3}, []int(nil)
	pick := func(ids []int) int { return ids[random.IntN(len(ids))] }
	for id := 4; id < 60; id++ {
		if random.IntN(2) == 0 {
			text += fmt.Sprintf("%%%d = add i32 %%%d %%%d\n", id, pick(values[1:]), pick(values))
			values = append(values, id)
			continue
		}
		text += fmt.Sprintf("%%%d = store %%1 %%%d %%%d of @0", id, pick(values), pick(values))
		if len(stores) > 1 {
			text += fmt.Sprintf(" after %%%d %%%d", stores[0], pick(stores[1:]))
		}
		text, stores = text+"\n", append(stores, id)
	}
	return text + "}\n%60 = return"
}

func TestNothingOverlapsAndEveryEdgeArrives(t *testing.T) {
	for seed := range uint64(10) {
		p := New(parse(t, tangle(rand.New(rand.NewPCG(seed, 0)))), View{})
		root := p.frames()
		root.arrange()
		f := root.vertices[1].inner
		for i, row := range f.layers {
			right := 0.0
			for _, v := range row.vertices {
				if v.x-v.w/2 <= right || v.x+v.w/2 >= f.self.w || i > 0 && v.y <= f.layers[i-1].bottom {
					t.Fatalf("seed %d: %q overlaps its neighbour or its frame", seed, v.text)
				}
				right = v.x + v.w/2
			}
		}
		want := map[edge]bool{}
		for _, e := range p.edges {
			want[e] = true
		}
		var follow func(source *pssa.Node, l *link)
		follow = func(source *pssa.Node, l *link) {
			if !l.tip {
				for _, next := range l.lower.at.down {
					follow(source, next)
				}
			} else if e := (edge{from: source, to: l.lower.at.node, style: l.style}); want[e] {
				delete(want, e)
			} else {
				t.Fatalf("seed %d: a line leads from %s to %s with no edge", seed, source.Ref(), e.to.Ref())
			}
		}
		for _, v := range f.vertices {
			for _, l := range v.down {
				if !l.upwards {
					follow(l.source, l)
				}
			}
		}
		for e := range want {
			if e.from != e.to {
				t.Fatalf("seed %d: no line leads from %s to %s", seed, e.from.Ref(), e.to.Ref())
			}
		}
	}
}
