package driver_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
	"pegasus/internal/generate"
)

// A few programs get every setting here. internal/hunt gives many programs one each.
func TestRandomProgramsBehaveAsNative(t *testing.T) {
	const seeds, icarusEvery = 40, 5
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			file := filepath.Join(t.TempDir(), "random.c")
			if err := os.WriteFile(file, []byte(generate.Program(seed)), 0o666); err != nil {
				t.Fatal(err)
			}
			s, settings := drivertest.NewSubject(t, file), drivertest.EverySetting(seed+1)
			s.CheckAll(t, settings)
			if seed%icarusEvery == 0 {
				const stride = 7 // visits every setting, and changes each of its parts often
				how := settings[int(seed/icarusEvery)*stride%len(settings)]
				if err := s.Cosimulate(t.Context(), how.Options(), driver.Icarus); err != nil {
					t.Errorf("%v: %v", how, err)
				}
			}
		})
	}
}
