// Package frontend turns C and LLVM text into one linked program in SSA form.
//
// A .c file goes through clang. LLVM text is respelled, parsed by llir/llvm, linked, and lowered
// to values of at most 64 bits. The C library of internal/clib supplies what no file defines.
package frontend

import (
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"pegasus/internal/size"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// Options say how to read files.
type Options struct {
	Clang    string // the compiler; by default the one on PATH
	Includes []string
	Defines  []string   // NAME or NAME=VALUE
	Top      string     // a function to keep even if nothing uses it
	MaxInput size.Bytes // of each file, and of its LLVM text; 0 is no limit
}

// Load reads .c and .ll files and links them.
func Load(files []string, o Options) (*ssa.Program, error) {
	if len(files) == 0 {
		return nil, errors.New("no input: name a .c or .ll file")
	}
	for i, file := range files {
		if slices.Contains(files[:i], file) {
			return nil, source.Pos{File: file}.Errorf("this file is named twice")
		}
	}
	units, errs := make([]*unit, len(files)), make([]error, len(files))
	var wg sync.WaitGroup
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, file := range files {
		slots <- struct{}{}
		wg.Go(func() {
			units[i], errs[i] = read(file, o)
			<-slots
		})
	}
	wg.Wait()
	for _, err := range errs {
		if err != nil {
			return nil, err
		}
	}
	return link(units)
}

const bitcodeAdvice = "LLVM bitcode is not read; make a .ll file with llvm-dis, or with clang -S -emit-llvm"

func extensionOf(file string) string { return strings.ToLower(filepath.Ext(file)) }

func read(file string, o Options) (*unit, error) {
	pos := source.Pos{File: file}
	extension := extensionOf(file)
	switch extension {
	case ".c", ".ll":
	case ".bc":
		return nil, pos.Errorf(bitcodeAdvice)
	case ".h":
		return nil, pos.Errorf("a header is not compiled by itself; leave it out, and name its folder with -I")
	case "":
		return nil, pos.Errorf("this is no .c or .ll file; name a folder's files one by one, a function with --top, and the program's arguments after --")
	default:
		return nil, pos.Errorf("unknown kind of file; give C as .c, or LLVM text as .ll")
	}
	text, err := readFile(file, o.MaxInput)
	if err != nil {
		return nil, err
	}
	if extension == ".c" {
		if text, err = compile(file, o); err != nil {
			return nil, err
		}
	} else if strings.HasPrefix(text, "BC\xc0\xde") {
		return nil, pos.Errorf(bitcodeAdvice)
	}
	return parse(file, text)
}
