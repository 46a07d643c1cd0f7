package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestInstalledCommandRunsFromAnyFolder(t *testing.T) {
	bin, elsewhere := filepath.Join(t.TempDir(), "my bin"), t.TempDir()
	install := exec.CommandContext(t.Context(), "go", "install", "-buildvcs=false", ".")
	install.Env = append(os.Environ(), "GOBIN="+bin)
	if said, err := install.CombinedOutput(); err != nil {
		t.Fatalf("go install: %v\n%s", err, said)
	}
	// The C library, the Verilog units and the test bench must all come from the binary.
	const program = "#include <stdio.h>\n#include <string.h>\n" +
		"int kernel(char *s) { return strlen(s); }\n" +
		"int main(void) { printf(\"%d bytes\\n\", kernel(\"pegasus\")); }\n"
	if err := os.WriteFile(filepath.Join(elsewhere, "count.c"), []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	for command, want := range map[string]string{"run": "7 bytes", "run --engine icarus": "7 bytes", "build -o rtl": "calls in the test bench: 1"} {
		cmd := exec.CommandContext(t.Context(), filepath.Join(bin, "pegasus"), strings.Fields(command+" count.c --top kernel")...)
		cmd.Dir = elsewhere
		if said, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(said), want) {
			t.Errorf("%s: %v\n%s", command, err, said)
		}
	}
}
