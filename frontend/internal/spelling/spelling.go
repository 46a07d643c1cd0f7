// Package spelling rewrites the LLVM text of any recent clang in the spelling of LLVM 14, which
// is what llir/llvm reads. Every token stays on its line.
//
// Metadata and flags do not go through llir. They come back as notes, one for each global,
// function and instruction, in the order of the text.
package spelling

import (
	"slices"
	"strings"

	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// Module is a rewritten file.
type Module struct {
	// Text ends with one more function for each constant expression. Its only instruction
	// computes the value, and its name stands where the expression stood.
	Text     string
	Globals  []Note // variables only, not aliases
	Funcs    []Func // declared or defined, without those for expressions
	Metadata *Metadata

	lines       int   // of the input
	exprOrigins []int // the input line of each expression
}

// Note is what the text said about one statement, and Text does not.
type Note struct {
	Line  int
	Debug Ref
	Loop  Ref
	Flags ssa.Flags // on getelementptr, NoSignedWrap stands for inbounds
	// Unnamed counts the arguments of a call that match the "..." of its signature.
	Unnamed int
}

// Func holds the notes of a function.
type Func struct {
	Note
	Insts     []Note         // terminators included
	Variables map[string]Ref // the C variable that a local such as "%5" holds or points to
}

// InputLine returns the line of the input from which a line of Text came.
func (m *Module) InputLine(line int) int {
	if i := line - m.lines - 1; i >= 0 && i < len(m.exprOrigins) {
		return m.exprOrigins[i]
	}
	return min(line, m.lines)
}

// maxNesting bounds the recursion of all that reads the text.
const maxNesting = 200

type rewriter struct {
	*Module
	in       scanner
	out      strings.Builder
	outLine  int
	function *Func // whose body is being read
	tokens   []token

	exprNames map[string]string // by the text of the instruction
	exprs     strings.Builder

	floatType string // the last one named, which is that of the next literal
	lanes     int    // of the last vector type named
}

// Rewrite respells text. It leaves most faults for the parser to find; file names the others.
func Rewrite(file, text string) (*Module, error) {
	r := &rewriter{
		Module:    &Module{Metadata: newMetadata()},
		in:        scanner{text: text, line: 1},
		outLine:   1,
		exprNames: map[string]string{},
	}
	for r.in.peek() != "" {
		tokens, ok := r.statement()
		if !ok {
			return nil, source.Pos{File: file, Line: tokens[0].line}.Errorf("brackets are unbalanced or nested too deeply")
		}
		if r.function != nil {
			r.local(tokens)
		} else if !r.topLevel(tokens) {
			return nil, source.Pos{File: file, Line: tokens[0].line}.Errorf("no statement of LLVM text starts with %.40q", tokens[0].text)
		}
	}
	if r.function != nil {
		return nil, source.Pos{File: file, Line: r.function.Line}.Errorf("the file ends inside this function")
	}
	r.lines = r.outLine
	r.Text = r.out.String() + "\n" + r.exprs.String()
	return r.Module, nil
}

// statement reads a definition, a function's header or closing brace, a label or an instruction.
// It has at least one token, and is good until the next call.
func (r *rewriter) statement() (tokens []token, ok bool) {
	r.tokens = r.tokens[:0]
	for depth := 0; ; {
		before := r.in
		t := r.in.next()
		switch {
		case t.text == "":
			return r.tokens, depth == 0
		case t.text == "\n" && depth == 0 && len(r.tokens) > 0 && !r.continues():
			return r.tokens, true
		case t.text == "\n":
			continue
		case t.text == "}" && depth == 0 && len(r.tokens) > 0:
			r.in = before
			return r.tokens, true
		}
		r.tokens = append(r.tokens, t)
		if depth == 0 && r.ends(t) {
			return r.tokens, true
		}
		if depth += t.nesting(); depth < 0 || depth > maxNesting {
			return r.tokens, false
		}
	}
}

// continues reports whether the statement so far goes on after a line break.
func (r *rewriter) continues() bool {
	if r.function == nil {
		return r.tokens[0].text == "define"
	}
	if r.in.peek() == "to" {
		return true
	}
	return at(r.tokens, 2) == "landingpad" && slices.Contains([]string{"cleanup", "catch", "filter"}, r.in.peek())
}

// ends reports whether t, which no bracket encloses, is the last token of its statement.
func (r *rewriter) ends(t token) bool {
	if r.function != nil {
		return t.text == "}" || t.text == ":"
	}
	first := r.tokens[0].text
	return first[0] == '!' || first == "define" && t.text == "{" && slices.ContainsFunc(r.tokens, isGlobal)
}

func isGlobal(t token) bool { return t.text[0] == '@' }

// topLevel reports whether it knows the kind of statement. llir would pass over words that it does not know.
func (r *rewriter) topLevel(tokens []token) bool {
	switch first := tokens[0].text; {
	case first[0] == '!':
		r.Metadata.define(Ref(first), r.in.restOfLine())
	case first == "attributes", first == "source_filename", first[0] == '$', first == "^", strings.HasPrefix(first, "uselistorder"):
	case first == "define", first == "declare":
		r.header(tokens)
	case first[0] == '@':
		r.global(tokens)
	case first[0] == '%':
		r.write(r.respell(tokens))
	case first == "target", first == "module":
		r.write(tokens)
	default:
		return false
	}
	return true
}

// header keeps a function's linkage, result, name and parameters.
func (r *rewriter) header(tokens []token) {
	f := Func{Note: attachments(tokens)}
	name := slices.IndexFunc(tokens, isGlobal)
	start := 1
	for start+1 < name && tokens[start].text[0] == '!' {
		start += 2
	}
	r.write(tokens[:1])
	r.write(r.respell(tokens[start:max(start, groupEnd(tokens, name+1))]))
	r.Funcs = append(r.Funcs, f)
	if tokens[0].text == "define" {
		r.write(tokens[len(tokens)-1:])
		r.function = &r.Funcs[len(r.Funcs)-1]
		r.function.Variables = map[string]Ref{}
	}
}

// global keeps a variable's linkage, type, contents and alignment, or an alias's target.
func (r *rewriter) global(tokens []token) {
	fields := split(tokens)
	r.write(r.respell(fields[0]))
	comma := token{text: ","}
	if len(fields) > 1 && slices.ContainsFunc(fields[0], func(t token) bool { return t.text == "alias" || t.text == "ifunc" }) {
		r.write([]token{comma})
		if expressions[at(fields[1], 0)] != notExpression {
			r.write([]token{{text: "i8*"}})
		}
		r.write(r.respell(fields[1]))
		return
	}
	r.Globals = append(r.Globals, attachments(tokens))
	for _, field := range fields[1:] {
		if at(field, 0) == "align" {
			r.write(append([]token{comma}, field[:min(2, len(field))]...))
		}
	}
}

// attachments returns the note of a statement, without flags.
func attachments(tokens []token) Note {
	n := Note{Line: tokens[0].line}
	for i, t := range tokens {
		switch t.text {
		case "!dbg":
			n.Debug = Ref(at(tokens, i+1))
		case "!llvm.loop":
			n.Loop = Ref(at(tokens, i+1))
		}
	}
	return n
}

func (r *rewriter) write(tokens []token) {
	for _, t := range tokens {
		for ; r.outLine < t.line; r.outLine++ {
			r.out.WriteByte('\n')
		}
		if t.text != ":" {
			r.out.WriteByte(' ')
		}
		r.out.WriteString(t.text)
		r.outLine += strings.Count(t.text, "\n")
	}
}
