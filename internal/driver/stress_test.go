package driver_test

import (
	"path/filepath"
	"testing"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
)

func TestLargeProgramsBehaveAsNative(t *testing.T) {
	for _, file := range drivertest.Files(t, "../../testdata/stress/*.c") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			if _, err := drivertest.NewSubject(t, file).Run(t.Context(), driver.DefaultOptions(), driver.Go); err != nil {
				t.Error(err)
			}
		})
	}
}
