package driver

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestCompareAgreesWithSingleRuns(t *testing.T) {
	p, o := load(t, "ping_pong_sweeps.c"), DefaultOptions()
	c, err := p.Compare(t.Context(), o, RunOptions{})
	if err != nil || len(c.Levels) != int(MaxLevel)+1 {
		t.Fatalf("%d levels, error %v", len(c.Levels), err)
	}
	for i, row := range c.Levels {
		o.Level = Level(i)
		var alone LevelResult
		if err := p.compileAndRun(t.Context(), o, RunOptions{}, &alone); err != nil {
			t.Fatal(err)
		}
		want := alone.Report
		speedup := float64(c.Levels[0].Report.Cycles) / float64(want.Cycles)
		if row.Level != o.Level || row.Report.Summary() != want.Summary() || row.Speedup != speedup {
			t.Errorf("-O%d: got %+v, want %+v and a speed-up of %g", i, row, want, speedup)
		}
	}
}

func TestTapeGivesEachReaderAllAndReadsOnDemand(t *testing.T) {
	const text = "the same for all"
	source := strings.NewReader(text)
	input := &tape{source: iotest.DataErrReader(iotest.OneByteReader(source))}
	if _, err := io.ReadFull(&tapeReader{tape: input}, make([]byte, 4)); err != nil || source.Len() == 0 {
		t.Errorf("after four bytes: error %v, %d bytes unread", err, source.Len())
	}
	for range 2 {
		if err := iotest.TestReader(&tapeReader{tape: input}, []byte(text)); err != nil {
			t.Error(err)
		}
	}
}
