// Package clib is the part of the C library that is written in C, so that host and circuit run the same code.
//
// The sources are in c/. Their LLVM text is committed, so that .ll input needs no clang.
package clib

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"
)

//go:generate ./generate.sh library.ll

//go:embed library.ll
var text string

// index is the text, cut at its top-level statements.
type index struct {
	shared   string            // the data layout, types and metadata
	entities map[string]string // functions and variables by name
	public   map[string]bool   // those that a program may use
}

var (
	globalName = regexp.MustCompile(`@[\w.]+`)
	load       = sync.OnceValue(split)
)

func split() index {
	var shared strings.Builder
	x := index{entities: map[string]string{}, public: map[string]bool{}}
	for rest := text; rest != ""; {
		line, _, _ := strings.Cut(rest, "\n")
		end := len(line) + 1
		isFunction := strings.HasPrefix(line, "define ")
		if isFunction {
			end = strings.Index(rest, "\n}\n") + len("\n}\n")
		}
		switch {
		case isFunction, strings.HasPrefix(line, "declare "), strings.HasPrefix(line, "@"):
			name := globalName.FindString(line[strings.IndexByte(line, '@'):])[1:]
			x.entities[name] = rest[:end]
			x.public[name] = isDefinition(line)
		case strings.HasPrefix(line, "target "), strings.HasPrefix(line, "%"), strings.HasPrefix(line, "!"):
			shared.WriteString(rest[:end])
		}
		rest = rest[end:]
	}
	x.shared = shared.String()
	return x
}

// isDefinition reports whether the statement that starts with line defines a name for other files.
func isDefinition(line string) bool {
	return !strings.HasPrefix(line, "declare ") &&
		!strings.Contains(line, " internal ") && !strings.Contains(line, " private ") && !strings.Contains(line, " external ")
}

// Extract returns a module with those of names that the library defines and all that they use, or "" if there is none.
func Extract(names []string) string {
	x := load()
	var module strings.Builder
	taken := map[string]bool{}
	var take func(name string)
	take = func(name string) {
		if taken[name] {
			return
		}
		taken[name] = true
		module.WriteString(x.entities[name])
		for _, used := range globalName.FindAllString(x.entities[name], -1) {
			take(used[1:])
		}
	}
	for _, name := range names {
		if x.public[name] {
			take(name)
		}
	}
	if module.Len() == 0 {
		return ""
	}
	return x.shared + module.String()
}
