package nest_test

import (
	"strings"
	"testing"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
	"pegasus/internal/machine"
)

func TestExplanations(t *testing.T) {
	for _, c := range []struct {
		file    string
		memory  machine.Memory
		disable []string
		want    []string
	}{
		{"column_sums", machine.Cached, nil, []string{"m[row][col]: rank 2, spatial reuse along col; 257 lines", "interchange: col and row"}},
		{"smooth", machine.SRAM, nil, []string{"group-temporal reuse with now["}},
		{"unswitch", machine.Cached, []string{"reverse"}, []string{"direction (<, >), distance (1, -1)", "not condition@"}},
		{"unswitch", machine.Cached, []string{"reverse", "unswitch"}, []string{"interchange: it would reorder m[row][col] at line", "left as it is"}},
		{"tested_at_run_time", machine.SRAM, nil, []string{"does not overlap", " n <= 16\n  done"}},
		{"tested_at_run_time", machine.SRAM, []string{"version"}, []string{"version is disabled"}},
		{"private_table", machine.Cached, nil, []string{"left as it is: an address is not affine"}},
	} {
		o := drivertest.Setting{Level: driver.MaxLevel, Memory: c.memory}.Options()
		o.Disable = c.disable
		text, err := drivertest.Load(t, "../../testdata/cases/nests/"+c.file+".c").Explain(o)
		for _, want := range c.want {
			if err != nil || !strings.Contains(text, want) {
				t.Errorf("%s without %v: error %v, and no %q in\n%s", c.file, c.disable, err, want, text)
			}
		}
	}
}
