// Package output writes results so that a failure never leaves half a file in place of a good one.
package output

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"

	"pegasus/internal/source"
)

// manifestName is the file in which Folder lists what it wrote, in the format of sha256sum.
const manifestName = ".pegasus-files"

// File is a file's path within a folder, with slashes, and its content.
type File struct {
	Name string
	Data []byte
}

// Error says that a result could not be written.
type Error struct{ error }

// Write replaces a file in one step. A link, a pipe or a device is written through, never replaced.
func Write(path string, data []byte) error {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return explain(path, os.WriteFile(path, data, 0o666))
	}
	return explain(path, renameio.WriteFile(path, data, 0o666))
}

// Folder makes dir hold the files. None is put in place before all are written. Of the other files
// there, it removes just those that an earlier call wrote and that nobody has changed since.
// It fails rather than replace a file that no earlier call wrote.
func Folder(dir string, files []File) error {
	stale := readManifest(dir)
	var manifest []byte
	for _, f := range files {
		path := filepath.Join(dir, f.Name)
		if old, err := os.ReadFile(path); err == nil && stale[f.Name] == "" && !bytes.Equal(old, f.Data) {
			return explain(path, errors.New("a file that no build wrote has this name; move it, or choose another folder"))
		}
		manifest = fmt.Appendf(manifest, "%s  %s\n", digest(f.Data), f.Name)
		delete(stale, f.Name)
	}
	if err := writeAll(dir, append([]File{{manifestName, manifest}}, files...)); err != nil {
		return err
	}
	for name, sum := range stale {
		path := filepath.Join(dir, name)
		if data, err := os.ReadFile(path); err == nil && digest(data) == sum {
			if err := os.Remove(path); err != nil {
				return explain(path, err)
			}
		}
	}
	return nil
}

func writeAll(dir string, files []File) error {
	pending := make([]*renameio.PendingFile, len(files))
	for i, f := range files {
		path := filepath.Join(dir, f.Name)
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err == nil {
			pending[i], err = renameio.NewPendingFile(path, renameio.WithPermissions(0o666))
		}
		if err != nil {
			return explain(path, err)
		}
		defer func() { _ = pending[i].Cleanup() }() // it acts only after another error
		if _, err := pending[i].Write(f.Data); err != nil {
			return explain(path, err)
		}
	}
	for i, f := range files {
		if err := pending[i].CloseAtomicallyReplace(); err != nil {
			return explain(filepath.Join(dir, f.Name), err)
		}
	}
	return nil
}

// readManifest returns the digest of each file last written to dir.
func readManifest(dir string) map[string]string {
	text, _ := os.ReadFile(filepath.Join(dir, manifestName)) // without one, nothing is removed
	sums := map[string]string{}
	for line := range strings.Lines(string(text)) {
		if sum, name, _ := strings.Cut(strings.TrimSpace(line), "  "); filepath.IsLocal(name) {
			sums[name] = sum
		}
	}
	return sums
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// explain names the file that the user asked for, and not the temporary one.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	if linkErr := (*os.LinkError)(nil); errors.As(err, &linkErr) {
		err = linkErr.Err
	}
	return &Error{source.Pos{File: path}.Errorf("cannot write it: %v", err)}
}
