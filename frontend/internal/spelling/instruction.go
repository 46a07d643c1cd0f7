package spelling

import (
	"slices"
	"strings"

	"pegasus/internal/ssa"
)

var flagWords = map[string]ssa.Flags{
	"nsw": ssa.NoSignedWrap, "inbounds": ssa.NoSignedWrap, "nusw": ssa.NoSignedWrap,
	"nuw": ssa.NoUnsignedWrap, "disjoint": ssa.Disjoint, "nneg": ssa.NonNegative,
}

// hints start the names of the intrinsics that do nothing and give nothing.
var hints = []string{
	"@llvm.lifetime.", "@llvm.assume", "@llvm.experimental.noalias.scope.decl", "@llvm.prefetch",
	"@llvm.donothing", "@llvm.sideeffect", "@llvm.fake.use", "@llvm.var.annotation", "@llvm.pseudoprobe",
}

// local handles a statement of a function's body.
func (r *rewriter) local(tokens []token) {
	switch first := tokens[0].text; {
	case first == "}":
		r.function = nil
		r.write(tokens)
	case at(tokens, len(tokens)-1) == ":":
		r.write(tokens)
	case strings.HasPrefix(first, "#dbg_"):
		r.debugRecord(first[len("#dbg_"):], tokens[1:])
	case first != "uselistorder":
		r.instruction(tokens)
	}
}

func (r *rewriter) instruction(tokens []token) {
	note := attachments(tokens)
	tokens = withoutAttachments(tokens)
	opcode := 0
	if at(tokens, 1) == "=" {
		opcode = 2
	}
	if word := at(tokens, opcode); word == "tail" || word == "musttail" || word == "notail" {
		opcode++
	}
	if opcode >= len(tokens) {
		r.write(tokens)
		return
	}
	operands := tokens[opcode+1:]
	for i := 0; flagWords[at(operands, i)] != 0; i++ {
		note.Flags |= flagWords[operands[i].text]
	}
	switch tokens[opcode].text {
	case "call":
		if r.skipCall(operands) {
			return
		}
		note.Unnamed = unnamedArguments(operands)
	case "atomicrmw":
		operands = asExchange(operands)
	case "ptrtoaddr":
		tokens[opcode].text = "ptrtoint"
	}
	r.function.Insts = append(r.function.Insts, note)
	r.write(tokens[:opcode+1])
	r.write(r.fitStandIns(tokens[opcode].text, r.respell(operands)))
}

func withoutAttachments(tokens []token) []token {
	for i := 0; i+1 < len(tokens); i = groupEnd(tokens, i) {
		if tokens[i].text == "," && tokens[i+1].text[0] == '!' {
			return tokens[:i]
		}
	}
	return tokens
}

// unnamedArguments compares a call's last brackets with its signature, if that is variadic.
func unnamedArguments(operands []token) int {
	named, all := -1, 0
	for i := 0; i < len(operands); i = groupEnd(operands, i) {
		if operands[i].text != "(" {
			continue
		}
		list := inside(operands, i)
		if all = len(split(list)); len(list) == 0 {
			all = 0
		}
		if at(list, len(list)-1) == "..." && at(operands, groupEnd(operands, i)) != "*" {
			named = all - 1
		}
	}
	if named < 0 {
		return 0
	}
	return max(all-named, 0)
}

// asExchange hides which atomic update is meant: LLVM keeps adding them, and all are refused alike.
func asExchange(operands []token) []token {
	if at(operands, 0) == "volatile" {
		operands = operands[1:]
	}
	if len(operands) > 0 {
		operands[0].text = "xchg"
	}
	return operands
}

// skipCall reports whether a call is only a hint or a debug record, and notes the latter.
func (r *rewriter) skipCall(operands []token) bool {
	i := slices.IndexFunc(operands, isGlobal)
	if at(operands, i-1) != "void" {
		return false
	}
	callee := operands[i].text
	if kind, ok := strings.CutPrefix(callee, "@llvm.dbg."); ok {
		r.debugRecord(kind, operands[i+1:])
		return true
	}
	return slices.ContainsFunc(hints, func(prefix string) bool { return strings.HasPrefix(callee, prefix) })
}

// debugRecord notes the variable of a record whose arguments are a value, a variable and an expression.
func (r *rewriter) debugRecord(kind string, tokens []token) {
	if at(tokens, 0) != "(" {
		return
	}
	args := split(inside(tokens, 0))
	if len(args) < 3 {
		return
	}
	last := func(arg []token) string { return at(arg, len(arg)-1) }
	local, variable := last(args[0]), Ref(last(args[1]))
	switch computed := at(args[2], len(args[2])-2) != "("; {
	case kind == "assign" && len(args) > 4:
		local = last(args[4])
	case kind == "value" && computed:
		return
	}
	if _, named := r.function.Variables[local]; !named && strings.HasPrefix(local, "%") {
		r.function.Variables[local] = variable
	}
}
