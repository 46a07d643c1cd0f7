package arith

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
)

//go:embed units/*.v
var library embed.FS

// File is a Verilog file that holds one module, after which it is named.
type File struct{ Name, Text string }

// instance matches the start of an instantiation.
var instance = regexp.MustCompile(`(?m)^\s*(pegasus_\w+) #\(`)

// Sources returns the file of a unit's module, and those of all the modules inside it.
// Different modules may share files.
func Sources(module string) []File {
	var files []File
	modules := []string{module}
	for i := 0; i < len(modules); i++ {
		name := modules[i] + ".v"
		text, err := library.ReadFile("units/" + name)
		if err != nil {
			panic(fmt.Sprintf("arith: no module %s", modules[i]))
		}
		files = append(files, File{name, string(text)})
		for _, match := range instance.FindAllStringSubmatch(string(text), -1) {
			if !slices.Contains(modules, match[1]) {
				modules = append(modules, match[1])
			}
		}
	}
	return files
}
