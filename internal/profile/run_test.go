package profile_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pegasus/internal/arith"
	"pegasus/internal/driver"
	"pegasus/internal/drivertest"
	"pegasus/internal/machine"
)

// bench calls a kernel on two arrays: one of ones, and one of numbers below n in no order. The kernel starts on line 1 of k.c.
const bench = `
int ones[4096], keys[4096];
int main(void) {
  for (int i = 0; i < 4096; i++) ones[i] = 1, keys[i] = i * 77 % 500;
  return kernel(ones, keys, 500) == -1;
}
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, kernel string) *driver.Program {
	t.Helper()
	file := filepath.Join(t.TempDir(), "k.c")
	must(t, os.WriteFile(file, []byte(kernel+bench), 0o666))
	return drivertest.Load(t, file)
}

// options reads the flags that hints give.
func options(t *testing.T, flags []string) driver.Options {
	t.Helper()
	o := driver.DefaultOptions()
	number := func(text string) int {
		n, err := strconv.Atoi(text)
		must(t, err)
		return n
	}
	for i, flag := range flags {
		switch {
		case flag == "sram":
			o.Memory = machine.SRAM
		case flag == "--distinct-args":
			o.DistinctArgs = true
		case strings.HasPrefix(flag, "-O"):
			o.Level = driver.Level(number(flag[2:]))
		case flag == "--set":
			must(t, o.Machine.Set(flags[i+1]))
		case flag == "--unroll":
			o.Unroll = number(flags[i+1])
		case flag == "--clock":
			o.Clock = arith.Picos(1000 * number(flags[i+1]))
		case flag == "--disable":
			o.Disable = strings.Split(flags[i+1], ",")
		}
	}
	return o
}

func run(t *testing.T, p *driver.Program, flags string, more ...string) driver.Report {
	t.Helper()
	c, err := p.Compile(options(t, slices.Concat(strings.Fields(flags), more)))
	must(t, err)
	r, err := c.Run(t.Context(), driver.RunOptions{Profile: true})
	must(t, err)
	return r
}
