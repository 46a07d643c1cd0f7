package driver_test

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
	"pegasus/internal/machine"
	"pegasus/pssa"
)

func TestSameInputGivesSameBytes(t *testing.T) {
	for _, file := range drivertest.Files(t, "../../testdata/cases/basic/*.c", "../../testdata/cases/paper/*.c") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			first, second := drivertest.Load(t, file), drivertest.Load(t, file)
			for _, memory := range []machine.Memory{machine.Cached, machine.SRAM} {
				how := drivertest.Setting{Level: driver.MaxLevel, Memory: memory}
				if diff := cmp.Diff(outputs(t, first, how), outputs(t, second, how)); diff != "" {
					t.Errorf("%v:\n%s", how, diff)
				}
			}
		})
	}
}

func outputs(t *testing.T, p *driver.Program, how drivertest.Setting) map[string]string {
	t.Helper()
	c, err := p.Compile(how.Options())
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{"graph": graphText(t, p, how)}
	for _, f := range c.Files(driver.Stimulus{}) {
		texts[f.Name] = string(f.Data)
	}
	return texts
}

// graphText also checks that the text reads back.
func graphText(t *testing.T, p *driver.Program, how drivertest.Setting) string {
	t.Helper()
	g, err := p.Graph(how.Options(), "")
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := pssa.Parse("graph.txt", g.String())
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(g.String(), parsed.String()); diff != "" {
		t.Errorf("%v: the text form does not round-trip:\n%s", how, diff)
	}
	return g.String()
}
