package frontend

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/llir/ll"
	"github.com/llir/llvm/asm"
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"pegasus/frontend/internal/spelling"
	"pegasus/internal/source"
)

// A unit is one parsed file.
type unit struct {
	file   string
	module *ir.Module
	notes  *spelling.Module
	*layout

	exprs   map[value.Value]ir.Instruction // what each stand-in for a constant expression computes
	symbols map[value.Value]*symbol        // of functions, variables and aliases
}

const remakeAdvice = "make the file with clang -S -emit-llvm, version 14 or later"

func parse(file, text string) (*unit, error) {
	notes, err := spelling.Rewrite(file, text)
	if err != nil {
		return nil, fmt.Errorf("%w; %s", err, remakeAdvice)
	}
	u := &unit{file: file, notes: notes, exprs: map[value.Value]ir.Instruction{}, symbols: map[value.Value]*symbol{}}
	if u.module, err = parseLLVM(notes.Text); err != nil {
		return nil, u.unreadable(text, err)
	}
	if !u.matchesNotes() {
		return nil, u.linePos(0).Errorf("cannot read this LLVM text: each statement must start a line; %s", remakeAdvice)
	}
	if err := u.checkTopLevel(text); err != nil {
		return nil, err
	}
	for _, f := range u.module.Funcs[len(notes.Funcs):] {
		u.exprs[f] = f.Blocks[0].Insts[0]
	}
	u.module.Funcs = u.module.Funcs[:len(notes.Funcs)]
	if u.layout, err = parseLayout(u.module.DataLayout); err != nil {
		return nil, u.linePos(lineOf(text, "target datalayout", 0)).Errorf("%v; compile for x86-64 or AArch64", err)
	}
	return u, nil
}

func (u *unit) checkTopLevel(text string) error {
	if len(u.module.ModuleAsms) > 0 {
		return u.linePos(lineOf(text, "module asm", 0)).Errorf("assembly outside a function has no meaning in a circuit; write it in C")
	}
	finished := map[types.Type]bool{}
	for _, t := range u.module.TypeDefs {
		if containsItself(t, finished) {
			return u.linePos(lineOf(text, "%"+t.Name(), 0)).Errorf("the type %%%s contains itself; %s", t.Name(), remakeAdvice)
		}
	}
	return nil
}

// parseLLVM calls llir, which panics on much that it does not expect.
func parseLLVM(text string) (m *ir.Module, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%v", r)
		}
	}()
	return asm.ParseString("", text)
}

func (u *unit) matchesNotes() bool {
	if len(u.module.Globals) != len(u.notes.Globals) || len(u.module.Funcs) < len(u.notes.Funcs) {
		return false
	}
	for i, f := range u.module.Funcs {
		count := len(f.Blocks)
		for _, b := range f.Blocks {
			count += len(b.Insts)
		}
		if i < len(u.notes.Funcs) && count != len(u.notes.Funcs[i].Insts) {
			return false
		}
		if i >= len(u.notes.Funcs) && (count != 2 || len(f.Blocks) != 1) {
			return false
		}
	}
	return true
}

var identifier = regexp.MustCompile(`[%@][-\w.$]+`)

// unreadable words an error of llir. Only a syntax error has a line, but most others name
// an identifier and then its function.
func (u *unit) unreadable(text string, err error) error {
	if syntax := (ll.SyntaxError{}); errors.As(err, &syntax) {
		line := u.notes.InputLine(syntax.Line)
		lines := strings.Split(text, "\n")
		return u.linePos(line).Errorf("cannot read %.60q as LLVM text; %s", strings.TrimSpace(lines[min(max(line, 1), len(lines))-1]), remakeAdvice)
	}
	cause, _, _ := strings.Cut(err.Error(), "\n")
	line := 0
	if names := identifier.FindAllString(cause, 2); len(names) > 0 {
		line = lineOf(text, names[0], lineOf(text, names[len(names)-1], 0))
	}
	return u.linePos(line).Errorf("cannot read this LLVM text: %.200s; %s", cause, remakeAdvice)
}

// lineOf returns the first line, not before from, that holds the word; or else from.
func lineOf(text, word string, from int) int {
	pattern := regexp.MustCompile(regexp.QuoteMeta(strings.ToValidUTF8(word, "")) + `([^-\w.$]|$)`)
	for i, line := range strings.Split(text, "\n") {
		if i+1 >= from && pattern.MatchString(line) {
			return i + 1
		}
	}
	return from
}

// linePos names a line of the LLVM text, which the user has not seen if clang made it.
func (u *unit) linePos(line int) source.Pos {
	if extensionOf(u.file) == ".c" || u.isLibrary() {
		line = 0
	}
	return source.Pos{File: u.file, Line: line}
}

// pos returns the place of a statement in the C source, or else in the LLVM text.
func (u *unit) pos(n spelling.Note) source.Pos {
	if pos := u.notes.Metadata.Pos(n.Debug); pos.Known() {
		return pos
	}
	return u.linePos(n.Line)
}

// typeOf is v.Type(), but sees through the stand-ins for constant expressions.
func (u *unit) typeOf(v value.Value) types.Type {
	if arg, ok := v.(*ir.Arg); ok {
		v = arg.Value
	}
	if inst, ok := u.exprs[v].(value.Value); ok {
		return inst.Type()
	}
	return v.Type()
}
