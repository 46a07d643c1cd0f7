package frontend

import (
	"fmt"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/value"

	"pegasus/frontend/internal/spelling"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// A failure is a fault of the input. It unwinds to link, which knows the place.
type failure string

func failf(format string, args ...any) failure { return failure(fmt.Sprintf(format, args...)) }

func fail(format string, args ...any) { panic(failf(format, args...)) }

// A strength says which of several mentions of a name defines it.
type strength uint8

const (
	weaklyDeclared strength = iota // its address is null unless something defines it
	declared
	supplied // by the C library
	inlineBody
	weak
	common
	strong
)

// A symbol is a name's strongest mention, and what became of it.
type symbol struct {
	name     string
	static   bool
	strength strength
	unit     *unit
	entity   value.Named    // a function, a variable or an alias of unit
	notes    *spelling.Func // of a function
	element  ssa.Number     // of a variable
	pos      source.Pos

	function *ssa.Func
	global   *ssa.Global
}

type linker struct {
	program *ssa.Program
	symbols []*symbol          // in the order of first mention
	public  map[string]*symbol // those that all files share
	names   map[string]int     // how often each was asked for
	pos     source.Pos         // of what is being worked on
}

func link(units []*unit) (program *ssa.Program, err error) {
	l := &linker{program: &ssa.Program{}, public: map[string]*symbol{}, names: map[string]int{}}
	defer func() {
		// llir checks no operand's type, so ill-typed text shows only as a panic in lowering.
		switch r := recover().(type) {
		case nil:
		case failure:
			program, err = nil, l.pos.Errorf("%s", string(r))
		default:
			program, err = nil, l.pos.Errorf("this is not valid LLVM text (%v); %s", r, remakeAdvice)
		}
	}()
	for _, u := range units {
		l.collect(u)
		l.program.Processor = max(l.program.Processor, u.processor())
	}
	l.build()
	l.supply()
	return l.program, nil
}

func (l *linker) build() {
	for _, s := range l.symbols {
		l.create(s)
	}
	l.placeGlobals()
	for _, s := range l.symbols {
		l.define(s)
	}
}

func (l *linker) collect(u *unit) {
	for i, g := range u.module.Globals {
		l.pos = u.pos(u.notes.Globals[i])
		switch name := g.Name(); {
		case name == "llvm.global_ctors", name == "llvm.global_dtors":
			fail("constructor and destructor functions are not supported; call them from main")
		case !strings.HasPrefix(name, "llvm."):
			l.mention(&symbol{unit: u, entity: g, element: u.notes.Metadata.Element(u.notes.Globals[i].Debug)}, g.GlobalIdent, g.Linkage, g.Init != nil)
		}
	}
	for i, f := range u.module.Funcs {
		if l.pos = u.pos(u.notes.Funcs[i].Note); !isIntrinsic(f) {
			l.mention(&symbol{unit: u, entity: f, notes: &u.notes.Funcs[i]}, f.GlobalIdent, f.Linkage, len(f.Blocks) > 0)
		}
	}
	l.pos = u.linePos(0)
	for _, a := range u.module.Aliases {
		l.mention(&symbol{unit: u, entity: a}, a.GlobalIdent, a.Linkage, true)
	}
}

// mention enters s, or merges it with the symbol of the same name in other files.
func (l *linker) mention(s *symbol, ident ir.GlobalIdent, linkage enum.Linkage, defined bool) {
	s.name, s.pos, s.strength = strings.TrimPrefix(ident.GlobalName, "\x01"), l.pos, strengthOf(linkage, defined)
	if s.name == "" {
		s.name = fmt.Sprint(".", ident.GlobalID)
	}
	s.static = linkage == enum.LinkageInternal || linkage == enum.LinkagePrivate
	if s.unit.isLibrary() {
		s.strength = min(s.strength, supplied)
	}
	known := l.public[s.name]
	switch {
	case s.static || known == nil:
		known = s
		l.symbols = append(l.symbols, s)
		if !s.static {
			l.public[s.name], l.names[s.name] = s, 1
		}
	case s.strength == supplied && known.strength <= declared:
		l.adopt(known, s)
	case s.unit.isLibrary():
	case s.strength == strong && known.strength == strong:
		fail("%s is already defined at %s; remove one definition, or make it static", s.name, known.pos)
	case s.strength > known.strength, s.strength == common && known.strength == common && s.size() > known.size():
		*known = *s
	}
	s.unit.symbols[s.entity] = known
}

func strengthOf(linkage enum.Linkage, defined bool) strength {
	switch {
	case linkage == enum.LinkageExternWeak:
		return weaklyDeclared
	case !defined:
		return declared
	case linkage == enum.LinkageAvailableExternally:
		return inlineBody
	case linkage == enum.LinkageCommon:
		return common
	case linkage == enum.LinkageWeak, linkage == enum.LinkageWeakODR, linkage == enum.LinkageLinkOnce, linkage == enum.LinkageLinkOnceODR:
		return weak
	}
	return strong
}

func (s *symbol) size() uint64 { return s.unit.size(s.entity.(*ir.Global).ContentType) }

// create makes the function or the global of s, still empty. A static name that is taken gets a number.
func (l *linker) create(s *symbol) {
	l.pos = s.pos
	name := s.name
	for s.static && l.names[name] > 0 {
		name = fmt.Sprint(s.name, ".", l.names[s.name])
		l.names[s.name]++
	}
	l.names[name] = max(l.names[name], 1)
	switch e := s.entity.(type) {
	case *ir.Func:
		var params []ssa.Type
		for _, p := range e.Params {
			params = append(params, s.unit.parts(p.Typ)...)
		}
		if s.function == nil {
			s.function = l.newFunc(name)
		}
		l.declare(s.function, params, s.unit.parts(e.Sig.RetType))
		s.function.Variadic = e.Sig.Variadic
	case *ir.Global:
		l.createGlobal(s, name, e)
	}
}

func (l *linker) createGlobal(s *symbol, name string, e *ir.Global) {
	if s.global != nil {
		if s.global.Size != s.size() {
			l.pos = s.global.Pos
			fail("%s has %d bytes in the C library; declare it so, or add the file that defines it", name, s.size())
		}
		s.global.Extern = false
		return
	}
	s.global = &ssa.Global{
		Name: name, Pos: s.pos, Size: s.size(), Align: uint64(e.Align), Element: s.element,
		Constant: e.Immutable, Static: s.static, Extern: e.Init == nil,
	}
	if e.Align == 0 {
		s.global.Align = s.unit.align(e.ContentType)
	}
	l.program.Globals = append(l.program.Globals, s.global)
}

const funcSpacing = 16

func (l *linker) newFunc(name string) *ssa.Func {
	f := &ssa.Func{Name: name, Address: ssa.FuncBase + funcSpacing*uint64(len(l.program.Funcs))}
	if f.Address >= ssa.GlobalBase {
		fail("the program has too many functions; leave out the files that it does not use")
	}
	l.program.Funcs = append(l.program.Funcs, f)
	return f
}

// declare gives f its place and its signature, in place of any that it had.
func (l *linker) declare(f *ssa.Func, params, results []ssa.Type) {
	*f = ssa.Func{Name: f.Name, Address: f.Address, Pos: l.pos, Results: results}
	for i, t := range params {
		f.Params = append(f.Params, f.NewValue(ssa.Value{Kind: ssa.Param, Type: t, Imm: uint64(i), Pos: l.pos}))
	}
}

// library returns the function that stands for an intrinsic, and declares it if no file has.
func (l *linker) library(name string, params, results []ssa.Type) *ssa.Func {
	s := l.public[name]
	if s == nil {
		s = &symbol{name: name, strength: declared, function: l.newFunc(name)}
		l.declare(s.function, params, results)
		l.public[name] = s
	}
	if s.function == nil {
		fail("this needs the library function %s, but that name is taken at %s; rename it there", name, s.pos)
	}
	return s.function
}

const (
	globalGap = 32 // so that a short overrun hits no other object
	cacheLine = 64 // an object this large starts a line, so its misses do not depend on its neighbours
)

func (l *linker) placeGlobals() {
	next := uint64(ssa.GlobalBase)
	for _, g := range l.program.Globals {
		align := max(g.Align, 16)
		if g.Size >= cacheLine {
			align = max(align, cacheLine)
		}
		g.Address = alignUp(next, min(align, maxObjectSize))
		if next = g.Address + g.Size + globalGap; next > ssa.HeapBase {
			l.pos = g.Pos
			fail("with %s the globals take more than %d MiB; make them smaller", g.Name, (ssa.HeapBase-ssa.GlobalBase)>>20)
		}
	}
}

func (l *linker) define(s *symbol) {
	if l.pos = s.pos; s.strength <= declared {
		return
	}
	switch e := s.entity.(type) {
	case *ir.Global:
		initialize(l, s.unit, s.global, e.Init)
	case *ir.Func:
		lowerFunc(l, s, e)
		if err := s.function.Verify(); err != nil {
			l.pos = s.pos
			fail("this function is not valid LLVM text (%v); %s", err, remakeAdvice)
		}
	}
}

// isLibrary reports whether no file defines f.
func (l *linker) isLibrary(f *ssa.Func) bool {
	s := l.public[f.Name]
	return s != nil && s.function == f && s.strength <= declared
}
