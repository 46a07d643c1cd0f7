package record

import "testing"

func line(address uint32, bytes ...byte) Line {
	l := Line{Address: address}
	copy(l.Bytes[:], bytes)
	return l
}

func TestCheck(t *testing.T) {
	call := Call{
		Number:               3,
		Results:              []uint64{7},
		IndeterminateResults: []uint64{0x100},
		Before:               []Line{line(64, 1), line(128, 2), line(192, 3)},
		After:                []Line{line(128, 2, 9), line(192, 3)},
		Indeterminate:        []Line{line(128, 0, 0xf0)},
		Objects:              []Object{{"'in'", 64, 4}, {"'out'", 120, 100}},
	}
	for name, c := range map[string]struct {
		result  uint64
		written []Line
		want    string
	}{
		"same":                  {7, call.After, ""},
		"open bits":             {0x107, []Line{line(128, 2, 0x59)}, ""},
		"a store of old values": {7, []Line{line(64, 1), line(128, 2, 9)}, ""},
		"result":                {16, nil, "the result is 16 (0x10) in the circuit and 7 (0x7) in the reference"},
		"wrong byte": {7, []Line{line(128, 2, 8), line(192, 4)},
			"the byte at offset 9 of 'out' is 0x08 in the circuit and 0x09 in the reference"},
		"lost store": {7, []Line{line(192, 4)},
			"the byte at offset 9 of 'out' is 0x00 in the circuit and 0x09 in the reference"},
		"store to what was only read": {7, []Line{line(64, 5), line(128, 2, 9)},
			"the byte at offset 0 of 'in' is 0x05 in the circuit and 0x01 in the reference"},
		"stray store": {7, []Line{line(128, 2, 9), line(256)},
			"the circuit wrote within the 64 bytes from address 0x100, which the reference never touches"},
	} {
		err := call.Check(Outcome{Results: []uint64{c.result}, Written: c.written})
		if (err == nil) != (c.want == "") || err != nil && err.Error() != "call 3: "+c.want {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
	if call.Check(Outcome{Written: call.After}) == nil {
		t.Error("a missing result passed")
	}
}
