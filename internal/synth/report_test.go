package synth

import (
	"reflect"
	"testing"

	"pegasus/internal/source"
)

const timing = `Latest arrival time in 'kernel' is 2374:
    2374 buffer10.queued.storage.many.words.0.0 (RAM32M.DIC)
           \buffer10.in_data
    1917 $abc$1$lut$aiger2$3 (LUT3.I2->O)
           $abc$1$aiger2$4
    1790 $abc$1$lut$aiger2$5 (LUT5.I0->O)
           \v22_i [3]
    1159 $auto$alumacc.cc:485:replace_alu$6.carry4 (CARRY4.S->O)
           \buffer1.out_data [2]
     303 $auto$ff.cc:266:slice$7 (FDRE.C->Q)
       0   \clk (<primary input>)
`

const cells = `   Number of cells:                596
     CARRY4                         20
     DSP48E1                         3
     FDRE                          264
     FDSE                            2
     INV                             7
     LUT2                           90
     RAM32M                         10
     RAM64X1D                      100
     RAMB18E1                        1
`

func TestReportCountsCellsAndTracesThePath(t *testing.T) {
	lines := map[string]source.Pos{"buffer1": {File: "a.c", Line: 3}, "v22_i": {File: "a.c", Line: 4}, "buffer10": {File: "a.c", Line: 5}}
	r, err := parse(Design{Line: func(name string) source.Pos { return lines[name] }}, timing, cells)
	if err != nil {
		t.Fatal(err)
	}
	r.Cells = nil
	want := Report{Format: 1, LUTs: 337, Registers: 266, DSPs: 3, RAMs: 1, Longest: 2.374, Path: []Step{
		{0.303, "a.c:3", []string{"FDRE"}}, {1.79, "a.c:4", []string{"CARRY4", "LUT5"}}, {2.374, "a.c:5", []string{"LUT3", "RAM32M"}}}}
	if !reflect.DeepEqual(r, want) {
		t.Errorf("got %+v\nwant %+v", r, want)
	}
}

func TestOutputOfAnotherShapeIsAnError(t *testing.T) {
	if _, err := parse(Design{}, "no paths", cells); err == nil {
		t.Error("a report with no path was accepted")
	}
}
