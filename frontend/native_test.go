package frontend_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pegasus/frontend"
	"pegasus/internal/host"
	"pegasus/internal/ssa"
)

// clangs returns each version of clang on PATH.
func clangs(t *testing.T) []string {
	var found []string
	for _, version := range strings.Fields("14 15 16 17 18 19 20 21 22 23") {
		if _, err := exec.LookPath("clang-" + version); err == nil {
			found = append(found, "clang-"+version)
		}
	}
	if found == nil {
		t.Log("no versioned clang on PATH; using clang")
		return []string{"clang"}
	}
	return found
}

func command(t *testing.T, name string, args ...string) string {
	t.Helper()
	var diagnostics strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Stderr = &diagnostics
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &diagnostics)
	}
	return string(out)
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, o frontend.Options, files ...string) *ssa.Program {
	t.Helper()
	p, err := frontend.Load(files, o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func run(t *testing.T, p *ssa.Program) string {
	t.Helper()
	var out strings.Builder
	if _, err := host.Run(t.Context(), p, host.Options{Stdout: &out}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func glob(t testing.TB, pattern string) []string {
	files, err := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("no file matches %s: %v", pattern, err)
	}
	return files
}

func TestProgramsPrintWhatNativeOnesDo(t *testing.T) {
	settings := []string{
		"-O0 -g --target=x86_64-linux-gnu",
		"-O2 -g --target=x86_64-linux-gnu -fPIC",
		"-O3 --target=x86_64-linux-gnu -march=skylake-avx512",
		"-Os --target=aarch64-linux-gnu -fno-discard-value-names",
	}
	for _, file := range glob(t, "testdata/native/*.c") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			native := filepath.Join(t.TempDir(), "native")
			command(t, clangs(t)[0], "-Wno-everything", "-o", native, file, "-lm")
			want := command(t, native)
			check := func(t *testing.T, p *ssa.Program) {
				if diff := cmp.Diff(want, run(t, p)); diff != "" {
					t.Errorf("(-native +interpreted)\n%s", diff)
				}
			}
			for _, clang := range clangs(t) {
				t.Run(clang, func(t *testing.T) { check(t, load(t, frontend.Options{Clang: clang}, file)) })
				for _, flags := range settings {
					t.Run(clang+" "+flags, func(t *testing.T) {
						text := command(t, clang, append(strings.Fields(flags), "-Wno-everything", "-S", "-emit-llvm", "-o", "-", file)...)
						check(t, load(t, frontend.Options{}, write(t, "in.ll", text)))
					})
				}
			}
		})
	}
}
