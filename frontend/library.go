package frontend

import (
	"strings"

	"pegasus/internal/clib"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// supply links what the C library has for the names that are still undefined.
// It comes last, since only lowering shows which functions the intrinsics need.
func (l *linker) supply() {
	var names []string
	for _, f := range l.program.Funcs {
		if s := l.public[f.Name]; s != nil && s.strength == declared {
			names = append(names, f.Name)
		}
	}
	for _, g := range l.program.Globals {
		if s := l.public[g.Name]; s != nil && s.strength == declared {
			names = append(names, g.Name)
		}
	}
	text := clib.Extract(names)
	if text == "" {
		return
	}
	u, err := parse(source.Library.File, text)
	if err != nil {
		panic(err)
	}
	l.symbols = nil
	l.collect(u)
	l.build()
}

// adopt makes the library's s the definition of a name that the program has declared and used.
func (l *linker) adopt(known, s *symbol) {
	s.function, s.global = known.function, known.global
	*known = *s
	l.symbols = append(l.symbols, known)
}

func (u *unit) isLibrary() bool { return u.file == source.Library.File }

func (u *unit) processor() ssa.Processor {
	switch triple := u.module.TargetTriple; {
	case triple == "", strings.HasPrefix(triple, "x86_64"):
		return ssa.AMD64
	case strings.HasPrefix(triple, "aarch64") && strings.Contains(triple, "linux"):
		return ssa.AArch64
	}
	return ssa.OtherProcessor
}
