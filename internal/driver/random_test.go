package driver_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
	"pegasus/internal/generate"
)

var (
	seeds       = flag.Uint64("seeds", 40, "how many random programs to run")
	firstSeed   = flag.Uint64("first-seed", 0, "the seed of the first")
	icarusEvery = flag.Uint64("icarus-every", 5, "run each seed that is a multiple of this under Icarus too; 0 is none")
	keep        = flag.String("keep", "", "a folder that gets each failing program")
)

func TestRandomProgramsBehaveAsNative(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			defer func() {
				if t.Failed() && *keep != "" {
					t.Log("kept as", writeProgram(t, *keep, seed))
				}
			}()
			s, settings := drivertest.NewSubject(t, writeProgram(t, t.TempDir(), seed)), drivertest.EverySetting(seed+1)
			s.CheckAll(t, settings)
			if *icarusEvery != 0 && seed%*icarusEvery == 0 {
				const stride = 7 // visits every setting, and changes each of its parts often
				how := settings[int(seed / *icarusEvery)*stride%len(settings)]
				if err := s.Cosimulate(t.Context(), how.Options(), driver.Icarus); err != nil {
					t.Errorf("%v: %v", how, err)
				}
			}
		})
	}
}

func writeProgram(t *testing.T, dir string, seed uint64) string {
	t.Helper()
	file := filepath.Join(dir, fmt.Sprintf("seed%d.c", seed))
	if err := os.WriteFile(file, []byte(generate.Program(seed)), 0o666); err != nil {
		t.Fatal(err)
	}
	return file
}
