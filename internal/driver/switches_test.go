package driver_test

import (
	"testing"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
	"pegasus/internal/machine"
)

func TestEachSwitchCanBeLeftOut(t *testing.T) {
	s := drivertest.NewSubject(t, "../../testdata/cases/basic/overlapping_arguments.c")
	for _, name := range driver.Switches() {
		o := drivertest.Setting{Level: driver.MaxLevel, Memory: machine.SRAM}.Options()
		o.Disable = []string{name}
		r, err := s.Run(t.Context(), o, driver.Go)
		if count, reported := r.Passes[name]; err != nil || !reported || count != 0 {
			t.Errorf("--disable %s: error %v, passes %v", name, err, r.Passes)
		}
	}
}
