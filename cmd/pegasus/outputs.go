package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// extension returns that of a file, in small letters and with its dot.
func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// checkOutputs finds the mistakes in the names of output files before a long run, and before they cost a source file.
// A flag whose value was left out takes the next word, as in "--html *.c" or "--html --memory sram".
func checkOutputs(paths ...string) error {
	for _, path := range paths {
		_, err := os.Stat(filepath.Dir(path))
		switch {
		case strings.HasPrefix(path, "-"):
			return fmt.Errorf("%s stands where the name of a file to write should; give that name first", path)
		case slices.Contains([]string{".c", ".h", ".ll"}, extension(path)):
			return fmt.Errorf("%s: a result would replace this source file; name another file to write", path)
		case os.IsNotExist(err):
			return fmt.Errorf("%s: cannot write it: there is no folder %s", path, filepath.Dir(path))
		}
	}
	return nil
}
