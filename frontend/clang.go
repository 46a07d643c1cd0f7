package frontend

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"pegasus/internal/source"
)

var clangFlags = []string{
	"-S", "-emit-llvm", "-o", "-",
	// Clang would take OLD.C for C++.
	"-x", "c",
	// At -O1 clang records pragmas and inline bodies. Its passes would inline or delete the top
	// function, consume the pragmas and do the baseline's work.
	"-O1", "-Xclang", "-disable-llvm-passes", "-fopenmp-simd", "-ffp-contract=off",
	// Otherwise every loop is marked "nounroll".
	"-funroll-loops",
	// Lifetime markers route every exit from a scope through a switch.
	"-Xclang", "-disable-lifetime-markers", "-fno-strict-aliasing", "-fno-stack-protector",
	// Lines and names, with files named as the user named them.
	"-g", "-gno-column-info", "-fdebug-compilation-dir=.",
	// Plain calls of the C library, without the inline versions that reach into its internals.
	"-U__OPTIMIZE__", "-D__NO_INLINE__", "-U_FORTIFY_SOURCE",
	// Old C: implicit int and declarations, and one variable defined in several files.
	"-Wno-everything", "-fcommon",
}

// The versions to look for when there is no plain "clang".
const oldestClang, newestClang = 14, 30

// compile returns the LLVM text of a C file.
func compile(file string, o Options) (string, error) {
	pos := source.Pos{File: file}
	clang := o.Clang
	if clang == "" {
		if clang = findClang(); clang == "" {
			return "", pos.Errorf("compiling C needs clang, and there is none on PATH; install it, name it with --clang, or give a .ll file")
		}
	}
	var diagnostics strings.Builder
	cmd := exec.Command(clang, clangArguments(file, o)...)
	text := &cappedText{limit: o.MaxInput}
	cmd.Stdout, cmd.Stderr = text, &diagnostics
	err := cmd.Run()
	if text.full {
		return "", tooLarge(file, "its LLVM text", o.MaxInput)
	}
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		return "", pos.Errorf("%s cannot compile it (%v)\n%s", clang, err, strings.TrimSpace(diagnostics.String()))
	}
	if err != nil {
		return "", pos.Errorf("cannot run clang: %v; check --clang", err)
	}
	return text.String(), nil
}

func findClang() string {
	names := []string{"clang"}
	for version := newestClang; version >= oldestClang; version-- {
		names = append(names, fmt.Sprint("clang-", version))
	}
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			return name
		}
	}
	return ""
}

func clangArguments(file string, o Options) []string {
	args := slices.Clone(clangFlags)
	if o.Top != "" && o.Top != "main" {
		args = append(args, "-femit-all-decls")
	}
	for _, dir := range o.Includes {
		args = append(args, "-I"+asPath(dir))
	}
	for _, define := range o.Defines {
		if define != "" {
			args = append(args, "-D"+define)
		}
	}
	return append(args, asPath(file))
}

// asPath keeps clang from reading a name as an option or as a file of options.
func asPath(name string) string {
	if name == "" || name[0] == '-' || name[0] == '@' {
		return "./" + name
	}
	return name
}
