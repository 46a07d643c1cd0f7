package machine

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func load(t *testing.T, text string) (Machine, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "m.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q: got %v, want an error with %q", input, err, want)
	}
}

func TestLoadAndSetAgree(t *testing.T) {
	want := Default()
	want.LSQ.Entries, want.L1.Size = 2, 16384
	set := Default()
	for _, assignment := range []string{"lsq.entries=2", "l1.size = 16384"} {
		if err := set.Set(assignment); err != nil {
			t.Fatal(err)
		}
	}
	if set != want || set.Validate() != nil {
		t.Errorf("Set gave %+v", set)
	}
	for _, text := range []string{
		"version = 1\n[lsq]\nentries = 2\n[l1]\nsize = 16_384\n",
		"\ufeff[lsq]\r\nentries = 2 # few\r\n\r\n[l1]\r\nsize = 16384\r\n",
		"lsq.entries = 2\nl1 = {size = 0x4000}",
		"lsq.entries = 2\nl1.size = '16K'",
		"\xff\xfe" + strings.Join(strings.Split("lsq.entries=2\r\nl1.size=16384", ""), "\x00") + "\x00",
	} {
		if got, err := load(t, text); err != nil || got != want {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestLoadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"[lsq]\n\nentrys = 2":       `m.toml:3: unknown machine key "lsq.entrys"; the keys are lsq.entries, lsq.ports,`,
		"[l3]\nsize = 2":            `m.toml:2: unknown machine key "l3.size"`,
		"lsq = 2":                   `m.toml:1: unknown machine key "lsq"`,
		"[[lsq]]\nentries = 2":      `unknown machine key "lsq"`,
		"[lsq]\nentries = 1":        "m.toml:2: lsq.entries must be a whole number from 2 to 1024, not 1",
		"[lsq]\nentries = 'many'":   `m.toml:2: lsq.entries must be a whole number from 2 to 1024, not "many"`,
		"future = 1\nversion = 2\n": "m.toml:2: this file is of version 2, and this Pegasus reads up to version 1",
		"version = '1'":             `version must be a whole number such as 1, not "1"`,
		"l1.size = 16K":             `; write a parameter as l1.ways = 8 or l1.size = "16K"`,
		"\nl1.size = = 3":           "m.toml:2: ",
	} {
		_, err := load(t, text)
		wantError(t, text, err, want)
	}
	_, err := Load(filepath.Join(t.TempDir(), "absent.toml"))
	wantError(t, "no file", err, "absent.toml")
}

func TestSetRefuses(t *testing.T) {
	for assignment, want := range map[string]string{
		"lsq.entries":   "not KEY=VALUE",
		"lsq.size=4":    "the keys are lsq.entries",
		"l1.size=8x":    `not "8x"`,
		"l1.ways=0":     "from 1 to 1024",
		"l1.size=1000":  "l1.size must be a multiple of 256",
		"l2.ways=3":     "l2.size must be a multiple of 192",
		"tlb.page=5000": "power of two",
	} {
		m := Default()
		err := m.Set(assignment)
		if err == nil {
			err = m.Validate()
		}
		wantError(t, assignment, err, want)
	}
}
