package spelling

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// keywords are the words that are kept. Any other is an attribute, which goes with its arguments.
var keywords = wordSet(`
	private internal available_externally linkonce linkonce_odr weak weak_odr common appending extern_weak external
	global constant alias ifunc type opaque x vscale to
	void half float double x86_fp80 fp128 ppc_fp128 x86_mmx label metadata token
	true false null none undef poison zeroinitializer blockaddress
	eq ne ugt uge ult ule sgt sge slt sle oeq ogt oge olt ole one ord ueq une uno
	volatile atomic unordered monotonic acquire release acq_rel seq_cst xchg
	asm unwind cleanup catch filter noalias byval`)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for _, w := range strings.Fields(words) {
		set[w] = true
	}
	return set
}

// An expressionForm says how a constant expression differs from the instruction of the same name.
type expressionForm uint8

const (
	notExpression expressionForm = iota
	bracketed                    // only by its brackets
	typedTwice                   // it also repeats the type before its second operand
)

var expressions = func() map[string]expressionForm {
	forms := map[string]expressionForm{}
	for w := range wordSet(`getelementptr trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr
		inttoptr bitcast addrspacecast select fneg extractelement insertelement shufflevector`) {
		forms[w] = bracketed
	}
	for w := range wordSet("add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem icmp fcmp") {
		forms[w] = typedTwice
	}
	return forms
}()

// maxLanes bounds what a splat may expand to.
const maxLanes = 1 << 12

// respell rewrites a run of types, operands and attributes.
func (r *rewriter) respell(tokens []token) []token {
	out := make([]token, 0, len(tokens))
	depth := 0
	for i := 0; i < len(tokens); {
		t := tokens[i]
		depth += t.nesting()
		text, end := r.replacement(tokens, i, depth > 0)
		if text != "" {
			out = append(out, token{text, t.line})
		}
		i = end
	}
	return out
}

// replacement returns the text, perhaps none, that stands for tokens[i:end].
func (r *rewriter) replacement(tokens []token, i int, enclosed bool) (text string, end int) {
	word := tokens[i].text
	switch {
	case word == "<" && at(tokens, i+2) == "x":
		r.lanes, _ = strconv.Atoi(tokens[i+1].text)
	case word[0] == '#':
		return "", i + 1
	case isFloatLiteral(word):
		return r.floatLiteral(tokens, i)
	case isLetter(word[0]) && !strings.HasSuffix(word, `"`):
		return r.word(tokens, i, enclosed)
	}
	return word, i + 1
}

func (r *rewriter) word(tokens []token, i int, enclosed bool) (text string, end int) {
	word := tokens[i].text
	if _, ok := floatFormats[word]; ok {
		r.floatType = word
	}
	switch {
	case (word[0] == 'i' || word[0] == 'b') && isNumber(word[1:]):
		return "i" + word[1:], i + 1
	case word == "ptr":
		return "i8*", i + 1
	case word == "bfloat":
		return "half", i + 1 // both are only ever moved
	case keywords[word], strings.HasPrefix(word[1:], "0x"):
		return word, i + 1
	case word == "align" && (enclosed || at(tokens, i-1) == ","):
		return word, i + 1
	case word == "align", word == "cc":
		return "", i + 2
	case word == "splat" && at(tokens, i+1) == "(" && r.lanes > 0 && r.lanes <= maxLanes:
		lanes := r.lanes
		lane := joined(r.respell(inside(tokens, i+1)))
		return "<" + strings.Repeat(lane+", ", lanes-1) + lane + ">", groupEnd(tokens, i+1)
	case expressions[word] != notExpression:
		return r.expression(tokens, i)
	case at(tokens, i+1) == "(":
		return "", groupEnd(tokens, i+1)
	}
	return "", i + 1
}

// expression replaces a constant expression by a function. llir would check the types of the
// expression, which opaque pointers do not satisfy; it does not check those of an instruction.
func (r *rewriter) expression(tokens []token, i int) (name string, end int) {
	opcode, open := tokens[i].text, i+1
	for open < len(tokens) && isLetter(tokens[open].text[0]) {
		open++
		if tokens[open-1].text == "inrange" {
			open = groupEnd(tokens, open)
		}
	}
	if at(tokens, open) != "(" {
		return opcode, i + 1
	}
	operands := inside(tokens, open)
	if fields := split(operands); expressions[opcode] == typedTwice && len(fields) == 2 {
		operands = slices.Concat(operands[:len(fields[0])+1], fields[1][typeEnd(fields[1]):])
	}
	if opcode == "ptrtoaddr" {
		opcode = "ptrtoint"
	}
	floatType, lanes := r.floatType, r.lanes
	text := opcode + " " + joined(r.fitStandIns(opcode, r.respell(slices.Concat(tokens[i+1:open], operands))))
	r.floatType, r.lanes = floatType, lanes
	return r.hoist(text, tokens[i].line), groupEnd(tokens, open)
}

// fitStandIns mends the operands of an instruction where llir cannot take a function for an expression.
func (r *rewriter) fitStandIns(opcode string, operands []token) []token {
	switch {
	case expressions[opcode] == typedTwice:
		return r.typeSecond(opcode, operands)
	case opcode == "getelementptr":
		wrapIndices(operands)
	}
	return operands
}

// wrapIndices puts each hoisted index in a ptrtoint, the one expression that llir takes there.
func wrapIndices(operands []token) {
	for i, field := range split(operands) {
		if last := len(field) - 1; i >= 2 && last > 0 && strings.HasPrefix(field[last].text, standIn) {
			field[last].text = fmt.Sprintf("ptrtoint (void ()* %s to %s)", field[last].text, joined(field[:last]))
		}
	}
}

// typeSecond hoists a literal that follows a hoisted operand, from which llir would take a function's type for it.
func (r *rewriter) typeSecond(opcode string, operands []token) []token {
	fields := split(operands)
	if len(fields) != 2 || len(fields[0]) < 2 || len(fields[1]) == 0 {
		return operands
	}
	typ, first, second := fields[0][:len(fields[0])-1], fields[0][len(fields[0])-1], fields[1]
	if !strings.HasPrefix(first.text, standIn) || strings.ContainsAny(second[0].text[:1], "%@") {
		return operands
	}
	if strings.HasSuffix(opcode, "cmp") {
		typ = typ[1:] // the predicate
	}
	name := r.hoist(fmt.Sprintf("bitcast %s %s to %[1]s", joined(typ), joined(second)), first.line)
	return append(operands[:len(fields[0])+1], token{name, first.line})
}

// standIn starts the name of each function that holds an expression.
const standIn = `@"constant expression `

// hoist returns the name of the function that holds the instruction.
func (r *rewriter) hoist(instruction string, line int) string {
	name, ok := r.exprNames[instruction]
	if !ok {
		name = fmt.Sprint(standIn, len(r.exprOrigins), `"`)
		r.exprNames[instruction] = name
		r.exprOrigins = append(r.exprOrigins, line)
		fmt.Fprintf(&r.exprs, "define void %s() { %%v = %s unreachable }\n", name, instruction)
	}
	return name
}

// joined puts tokens on one line.
func joined(tokens []token) string {
	var w strings.Builder
	for i, t := range tokens {
		if i > 0 {
			w.WriteByte(' ')
		}
		w.WriteString(strings.ReplaceAll(t.text, "\n", `\0A`))
	}
	return w.String()
}
