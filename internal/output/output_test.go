package output

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == manifestName {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(data)
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func file(name, text string) File { return File{name, []byte(text)} }

func TestFolderRemovesOnlyItsOwnUnchangedFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new é")
	must(t, Folder(dir, []File{file("top.v", "1"), file("tb/old.v", "1"), file("edited.v", "1")}))
	must(t, Write(filepath.Join(dir, "edited.v"), []byte("mine")))
	must(t, Write(filepath.Join(dir, "notes.v"), []byte("1")))
	must(t, Folder(dir, []File{file("top.v", "2")}))
	expect(t, dir, map[string]string{"top.v": "2", "edited.v": "mine", "notes.v": "1"})
}

func TestFailedFolderChangesNothing(t *testing.T) {
	dir := t.TempDir()
	must(t, Folder(dir, []File{file("top.v", "1"), file("tb", "in the way")}))
	err := Folder(dir, []File{file("top.v", "2"), file("tb/bench.v", "2")})
	if err == nil || !strings.HasSuffix(err.Error(), "bench.v: cannot write it: not a directory") {
		t.Errorf("got %v", err)
	}
	expect(t, dir, map[string]string{"top.v": "1", "tb": "in the way"})
}

func TestWriteKeepsALink(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Symlink("target", filepath.Join(dir, "link")))
	must(t, Write(filepath.Join(dir, "link"), []byte("text")))
	expect(t, dir, map[string]string{"link": "text", "target": "text"})
}
