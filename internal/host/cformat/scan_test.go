package cformat

import (
	"bytes"
	"math"
	"testing"
)

// textInput panics if a reader skips past its end.
type textInput struct{ rest []byte }

func (in *textInput) Peek(ahead int) int {
	if ahead >= len(in.rest) {
		return End
	}
	return int(in.rest[ahead])
}

func (in *textInput) Skip(count int) { in.rest = in.rest[count:len(in.rest):len(in.rest)] }

// stores keeps what scanf assigns.
type stores struct {
	numbers []uint64
	texts   [][]byte
}

func (*stores) At(index int) uint64                { return uint64(index) }
func (s *stores) Store(_, _, value uint64)         { s.numbers = append(s.numbers, value) }
func (s *stores) StoreBytes(_ uint64, text []byte) { s.texts = append(s.texts, text) }

// FuzzScan checks that the count is that of the stores, and that stored text comes from the input that was used.
func FuzzScan(f *testing.F) {
	for format, input := range map[string]string{
		"%d,%3i %n": " -12,0x1f", "%2$hhx%1$lg": "ff 0x1.8p1", "%*c%3s%[^]a-c]%%": "xword z%", "%f%f%p": "nan(1) -infinity 10", "%5c%[": "ab",
	} {
		f.Add([]byte(format), []byte(input))
	}
	f.Fuzz(func(t *testing.T, format, input []byte) {
		in, stored := &textInput{input}, &stores{}
		count, err := Scan(format, in, stored)
		if err != nil {
			return
		}
		uncounted := len(stored.numbers) + len(stored.texts) - max(count, 0)
		if uncounted < 0 || uncounted > bytes.Count(format, []byte("n")) || count == End && len(in.rest) > 0 {
			t.Errorf("the count is %d after %+v, with %q left", count, stored, in.rest)
		}
		for _, text := range stored.texts {
			if used := input[:len(input)-len(in.rest)]; !bytes.Contains(used, bytes.TrimSuffix(text, []byte{0})) {
				t.Errorf("it stored %q after reading %q", text, used)
			}
		}
	})
}

// FuzzPrintAndScan checks that scanf reads back any 64 bits that printf wrote in full.
func FuzzPrintAndScan(f *testing.F) {
	for _, bits := range []uint64{0, 1, 1 << 63, math.MaxUint64, math.Float64bits(-0.1), math.Float64bits(math.Inf(1))} {
		f.Add(bits)
	}
	f.Fuzz(func(t *testing.T, bits uint64) {
		formats := map[string]string{"%+25ld": "%ld", "%lu": "%lu", "%#lx": "%lx", "%#lo": "%lo"}
		if !math.IsNaN(math.Float64frombits(bits)) {
			formats["%a"], formats["%.17G"], formats["%.1100f"] = "%la", "%lg", "%lf"
		}
		for printed, scanned := range formats {
			text, err := Sprintf([]byte(printed), constant(bits))
			stored := &stores{}
			if count, _ := Scan([]byte(scanned), &textInput{text}, stored); err != nil || count != 1 || stored.numbers[0] != bits {
				t.Errorf("%s: %#x printed as %s (%v), and came back as %#x", printed, bits, text, err, stored.numbers)
			}
		}
	})
}
