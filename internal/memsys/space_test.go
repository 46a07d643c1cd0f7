package memsys

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

func TestSpaceReadsWhatWasWritten(t *testing.T) {
	s := NewSpace()
	s.Write(0xffff_fff8, 8, 0x8877_6655_4433_2211)
	s.Write(0xffff_fffa, 2, 0xffff_bbaa)
	s.Load([]record.Line{{Address: 64, Bytes: [64]byte{63: 9}}})
	for _, c := range []struct {
		address uint32
		size    uint8
		want    uint64
	}{
		{0xffff_fff8, 8, 0x8877_6655_bbaa_2211}, {0xffff_fff8, 4, 0xbbaa_2211}, {0xffff_ffff, 1, 0x88},
		{126, 2, 0x900}, {128, 8, 0}, {0x1234_5678, 8, 0},
	} {
		if got := s.Read(c.address, c.size); got != c.want {
			t.Errorf("Read(%#x, %d) = %#x, want %#x", c.address, c.size, got, c.want)
		}
	}
}

func TestTakeWritten(t *testing.T) {
	s := NewSpace()
	s.Load([]record.Line{{Address: 0x1000, Bytes: [64]byte{1}}, {Address: 0x1040, Bytes: [64]byte{2}}})
	s.Write(0x9fff, 1, 3)
	s.Write(ssa.ScratchBase, 4, 4)
	s.Write(0x1041, 1, 5)
	want := []record.Line{{Address: 0x1040, Bytes: [64]byte{2, 5}}, {Address: 0x9fc0, Bytes: [64]byte{63: 3}}}
	if diff := cmp.Diff(want, s.TakeWritten()); diff != "" {
		t.Error(diff)
	}
	s.Write(0x1001, 1, 6)
	if diff := cmp.Diff([]record.Line{{Address: 0x1000, Bytes: [64]byte{1, 6}}}, s.TakeWritten()); diff != "" {
		t.Error(diff)
	}
}
