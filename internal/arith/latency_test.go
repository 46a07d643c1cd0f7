package arith

import (
	"strings"
	"testing"

	"pegasus/internal/op"
)

func TestLatenciesFixOnlyWhatTheyName(t *testing.T) {
	l, err := ParseLatencies("div=0, fadd = 6")
	if err != nil {
		t.Fatal(err)
	}
	for o, want := range map[op.Op]int{op.SRem: 0, op.UDiv: 0, op.FSub: 6} {
		if stages, ok := l.of(o); !ok || stages != want {
			t.Errorf("%v: got %d, %v; want %d", o, stages, ok, want)
		}
	}
	if _, ok := l.of(op.Mul); ok {
		t.Error("mul is fixed")
	}
	if l, err := ParseLatencies(""); err != nil || l != (Latencies{}) {
		t.Errorf("the empty list gives %+v, %v", l, err)
	}
}

func TestBadLatenciesSayWhatToWrite(t *testing.T) {
	const names = "mul, div, fadd, fmul, fdiv, fsqrt"
	for list, want := range map[string]string{
		"add=1":       names,
		"mul=3,":      names,
		"mul":         "write mul=N",
		"div=x":       "write div=N",
		"mul=-1":      "from 0 to 256",
		"mul=257":     "from 0 to 256",
		"mul=1,mul=2": "mul is given twice",
	} {
		if _, err := ParseLatencies(list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q in it", list, err, want)
		}
	}
}
