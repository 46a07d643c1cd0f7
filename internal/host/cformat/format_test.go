package cformat

import (
	"bytes"
	"errors"
	"testing"
)

// constant gives the same bits for every argument. The host's tests compare real formats with glibc.
type constant uint64

func (c constant) At(int) uint64               { return uint64(c) }
func (constant) String(_, limit uint64) []byte { return []byte("text")[:min(limit, 4)] }
func (constant) Load(_, _ uint64) uint64       { return 0 }
func (constant) Store(_, _, _ uint64)          {}

func TestRefusals(t *testing.T) {
	for _, format := range []string{"a%Lf", "a%m", "a%99999999999999999999d", "a%.*f"} {
		if out, err := Sprintf([]byte(format), constant(1<<30)); err == nil || string(out) != "a" {
			t.Errorf("%s: got %q, %v", format, out, err)
		}
	}
	if _, err := Sprintf([]byte("%-5l"), constant(0)); !errors.Is(err, ErrIncomplete) {
		t.Errorf("got %v", err)
	}
}

// FuzzSprintf checks that one directive fills its width, and that the text before it is kept.
func FuzzSprintf(f *testing.F) {
	for _, seed := range []string{"", "%", "-+ #012.5lld", "2$*1$.*3$g", "#.0a", "20.3s", "9p", "hhn", ".", "7\xff"} {
		f.Add([]byte(seed), uint64(0x3ff8000000000009))
	}
	f.Fuzz(func(t *testing.T, text []byte, bits uint64) {
		d, rest := parse(text)
		used := len(text) - len(rest)
		if !bytes.HasSuffix(text, rest) || len(text) > 0 && used == 0 {
			t.Fatalf("parse left %q", rest)
		}
		out, err := Sprintf(append([]byte("before%"), text[:used]...), constant(bits))
		field, kept := bytes.CutPrefix(out, []byte("before"))
		padded := err == nil && bytes.IndexByte([]byte("diuoxXbBeEfFgGaAcsp"), d.verb) >= 0
		if !kept || padded && len(field) < d.width.value {
			t.Fatalf("got %q for width %d", out, d.width.value)
		}
	})
}
