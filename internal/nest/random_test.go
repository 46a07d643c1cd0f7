package nest_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
	"pegasus/internal/generate"
	"pegasus/internal/machine"
	"pegasus/internal/nest"
)

var (
	seeds     = flag.Uint64("seeds", 24, "how many random nests to run")
	firstSeed = flag.Uint64("first-seed", 0, "the seed of the first")
	keep      = flag.String("keep", "", "a folder that gets each failing program")
)

// forcings is how many ways each program is compiled. The first is the cost model's own.
const forcings = 4

func TestForcedTransformationsKeepResults(t *testing.T) {
	var lock sync.Mutex
	fired := map[nest.Transformation]int{}
	t.Run("seed", func(t *testing.T) {
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				reports := runForced(t, seed)
				lock.Lock()
				defer lock.Unlock()
				for _, report := range reports {
					for _, name := range nest.All {
						fired[name] += report.Passes[string(name)]
					}
				}
			})
		}
	})
	t.Log(fired)
	for _, name := range nest.All {
		if fired[name] == 0 {
			t.Errorf("%s never fired", name)
		}
	}
}

func runForced(t *testing.T, seed uint64) (reports []driver.Report) {
	t.Helper()
	s := drivertest.NewSubject(t, writeNests(t, t.TempDir(), seed))
	if seed%4 == 3 {
		s = s.Optimized(t)
	}
	for force := range uint64(forcings) {
		how := drivertest.Setting{Level: driver.MaxLevel, Memory: machine.Memory((seed + force) % 2)}
		o := how.Options()
		if o.ForceNests = force * (seed + 1); force == 1 {
			o.Machine.Chip.RAM = 64
		}
		report, err := s.Run(t.Context(), o, driver.Go)
		if err != nil {
			if *keep != "" {
				writeNests(t, *keep, seed)
			}
			t.Fatalf("%v, forced by %d: %v", how, o.ForceNests, err)
		}
		reports = append(reports, report)
	}
	return reports
}

func writeNests(t *testing.T, dir string, seed uint64) string {
	t.Helper()
	file := filepath.Join(dir, fmt.Sprintf("nests%d.c", seed))
	if err := os.WriteFile(file, []byte(generate.Nests(seed)), 0o666); err != nil {
		t.Fatal(err)
	}
	return file
}
