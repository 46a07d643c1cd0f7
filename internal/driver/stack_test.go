package driver_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
)

// Each kernel needs exactly 40 bytes, on its second line.
func TestStackOverflowIsReported(t *testing.T) {
	for name, text := range map[string]string{
		"frames": "int kernel(int n) {\nreturn n ? kernel(n - 1) * 3 + n : 1; }",
		"array":  "int kernel(int n) {\nint a[n];\nfor (int i = 0; i < n; i++) a[i] = i; return a[n / 2]; }",
	} {
		file := filepath.Join(t.TempDir(), name+".c")
		if err := os.WriteFile(file, []byte(text+"\nint main(void) { return kernel(10) & 63; }\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		s, o := drivertest.NewSubject(t, file), driver.DefaultOptions()
		o.Kernel.Stack = 40
		if _, err := s.Run(t.Context(), o, driver.Go); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		o.Kernel.Stack--
		for _, engine := range []driver.Engine{driver.Go, driver.Icarus} {
			_, err := s.Run(t.Context(), o, engine)
			if err == nil || !regexp.MustCompile(`\.c:2: .*--stack`).MatchString(err.Error()) {
				t.Errorf("%s, %v: got %v", name, engine, err)
			}
		}
	}
}
