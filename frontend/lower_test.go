package frontend_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"pegasus/frontend"
)

var update = flag.Bool("update", false, "rewrite the expectations in testdata/lower")

// Each file holds LLVM text, and the listing of its function f.
func TestListings(t *testing.T) {
	for _, file := range glob(t, "testdata/lower/*.txtar") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			archive, err := txtar.ParseFile(file)
			if err != nil {
				t.Fatal(err)
			}
			listing := func(text string) string {
				return load(t, frontend.Options{}, write(t, "in.ll", text)).Func("f").String()
			}
			text := string(archive.Files[0].Data)
			if *update {
				archive.Files[1].Data = []byte(listing(text))
				if err := os.WriteFile(file, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			crlf, cr := "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), "; a comment\r"+strings.ReplaceAll(text, "\n", "\r")
			for _, variant := range []string{text, crlf, cr} {
				if diff := cmp.Diff(string(archive.Files[1].Data), listing(variant)); diff != "" {
					t.Errorf("(-want +got)\n%s", diff)
				}
			}
		})
	}
}
