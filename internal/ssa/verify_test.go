package ssa_test

import (
	"strings"
	"testing"

	"pegasus/internal/op"
	"pegasus/internal/ssa"
)

// absolute is x < 0 ? 0 - x : x.
type absolute struct {
	*ssa.Func
	entry, arm, join         *ssa.Block
	zero, less, negated, phi *ssa.Value
}

func newAbsolute() absolute {
	f, i32 := &ssa.Func{Name: "abs"}, ssa.Type{Width: 32}
	x := f.NewValue(ssa.Value{Kind: ssa.Param, Type: i32, Name: "x"})
	f.Params, f.Results = []*ssa.Value{x}, []ssa.Type{i32}
	a := absolute{Func: f, entry: f.NewBlock(), arm: f.NewBlock(), join: f.NewBlock()}
	a.zero = f.Append(a.entry, ssa.Value{Kind: ssa.Const, Type: i32})
	a.less = f.Append(a.entry, ssa.Value{Kind: ssa.Pure, Op: op.SLT, Type: ssa.Type{Width: 1}, Args: []*ssa.Value{x, a.zero}})
	a.negated = f.Append(a.arm, ssa.Value{Kind: ssa.Pure, Op: op.Sub, Type: i32, Flags: ssa.NoSignedWrap, Args: []*ssa.Value{a.zero, x}})
	a.phi = f.Append(a.join, ssa.Value{Kind: ssa.Phi, Type: i32, Args: []*ssa.Value{x, a.negated}})
	a.entry.Exit, a.entry.Controls = ssa.If, []*ssa.Value{a.less}
	a.arm.Exit = ssa.Jump
	a.join.Exit, a.join.Controls = ssa.Return, []*ssa.Value{a.phi}
	a.entry.AddEdge(a.arm)
	a.entry.AddEdge(a.join)
	a.arm.AddEdge(a.join)
	return a
}

func TestListing(t *testing.T) {
	const want = `func abs(v0 i32 "x") i32
b0:
  v1 i32 = const 0
  v2 i1 = slt v0, v1
  if v2 -> b1, b2
b1: <- b0
  v3 i32 = sub v1, v0 nsw
  jump -> b2
b2: <- b0, b1
  v4 i32 = phi v0, v3
  return v4
`
	if got := newAbsolute().String(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestVerifyFindsEachBrokenRule(t *testing.T) {
	if err := newAbsolute().Verify(); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		want  string
		spoil func(a absolute)
	}{
		{"ID is taken", func(a absolute) { a.less.ID = a.zero.ID }},
		{"names another block", func(a absolute) { a.zero.Block = a.arm }},
		{"entry has a predecessor", func(a absolute) { a.arm.AddEdge(a.entry) }},
		{"not among the predecessors", func(a absolute) { a.arm.Preds = nil }},
		{"without an edge", func(a absolute) { a.arm.Succs = nil }},
		{"one operand for each", func(a absolute) { a.phi.Args = a.phi.Args[:1] }},
		{"phi follows", func(a absolute) { a.Append(a.arm, *a.phi) }},
		{"wrong operands", func(a absolute) { a.negated.Args[0] = a.less }},
		{"wrong operands", func(a absolute) { a.zero.Imm = 1 << 32 }},
		{"wrong controls", func(a absolute) { a.join.Controls[0] = a.less }},
		{"does not dominate", func(a absolute) { a.join.Controls[0] = a.negated }},
		{"does not dominate", func(a absolute) { a.phi.Args[0] = a.negated }},
		{"does not dominate", func(a absolute) { a.negated.Args[0] = a.negated }},
		{"not in the function", func(a absolute) { a.entry.Values = a.entry.Values[1:] }},
	} {
		a := newAbsolute()
		c.spoil(a)
		if err := a.Verify(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
