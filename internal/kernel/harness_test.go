package kernel

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pegasus/frontend"
	"pegasus/internal/cfg"
	"pegasus/internal/host"
	"pegasus/internal/ssa"
)

func write(t testing.TB, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "in.c")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

// compile returns the IR that clang's own passes make of file.
func compile(t testing.TB, file string, flags ...string) string {
	t.Helper()
	ll := filepath.Join(t.TempDir(), "in.ll")
	flags = append(flags, "-S", "-emit-llvm", "-w", "-fno-vectorize", "-fno-slp-vectorize", "-o", ll, file)
	clang := exec.CommandContext(t.Context(), "clang", flags...)
	if out, err := clang.CombinedOutput(); err != nil {
		t.Fatalf("clang: %v\n%s", err, out)
	}
	return ll
}

func load(t testing.TB, file string) *ssa.Program {
	t.Helper()
	p, err := frontend.Load([]string{file}, frontend.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func sharingAll() Options { return Options{Stack: DefaultOptions().Stack} }

// extract returns a kernel that keeps the promises of its type.
func extract(t testing.TB, p *ssa.Program, top string, o Options) *Kernel {
	t.Helper()
	k, err := Extract(p, top, o)
	if err != nil {
		t.Fatal(err)
	}
	f := k.Func
	if err := f.Verify(); err != nil {
		t.Fatalf("%v\n%s", err, f)
	}
	if !slices.Equal(f.Blocks, cfg.Order(f)) || !isReducible(f, cfg.NewDominators(f)) || len(returning(f.Blocks)) > 1 {
		t.Fatalf("the graph has the wrong shape:\n%s", f)
	}
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			size, _ := accessSize(v, 0)
			aligned := (v.Kind == ssa.Load || v.Kind == ssa.Store) && uint64(v.Align) >= size
			if !aligned && !isLeaf(v) && v.Kind != ssa.Pure && v.Kind != ssa.Phi {
				t.Fatalf("value %d has no circuit:\n%s", v.ID, f)
			}
		}
	}
	for _, g := range k.Locals {
		if g.Address < ssa.ScratchBase || g.Align < g.Size || g.Address%g.Align != 0 {
			t.Fatalf("misplaced local %+v", g)
		}
	}
	return k
}

func output(t testing.TB, p *ssa.Program) string {
	t.Helper()
	var out strings.Builder
	result, err := host.Run(t.Context(), p, host.Options{Stdout: &out})
	if err != nil || result.Status != 0 {
		t.Fatalf("status %d: %v", result.Status, err)
	}
	return out.String()
}

// checkSameOutput runs p as it is, and with kernels in place of tops. It returns the kernels.
func checkSameOutput(t testing.TB, p *ssa.Program, tops []string, o Options) []*Kernel {
	t.Helper()
	text := mapped(p.Funcs, (*ssa.Func).String)
	kernels := mapped(tops, func(top string) *Kernel { return extract(t, p, top, o) })
	if !slices.Equal(text, mapped(p.Funcs, (*ssa.Func).String)) {
		t.Fatal("Extract changed the program")
	}
	want := output(t, p)
	for i, k := range kernels {
		if extract(t, p, tops[i], o).Func.String() != k.Func.String() {
			t.Errorf("%s comes out differently the second time", tops[i])
		}
	}
	for i, k := range kernels {
		*p.Func(tops[i]) = *k.Func
		for _, g := range k.Locals { // the host has no scratch space
			last := p.Globals[len(p.Globals)-1]
			g.Address, g.Local = (last.Address+last.Size+64+g.Align)&^(g.Align-1), false
			p.Globals = append(p.Globals, g)
		}
	}
	if got := output(t, p); got != want {
		t.Errorf("the kernels print\n%s\nand the program\n%s", got, want)
	}
	return kernels
}
