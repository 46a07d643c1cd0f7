package kernel

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// tangle writes a function of loops, scopes and wild gotos. Fuel makes it end.
type tangle struct {
	*rand.Rand
	labels int
}

var placeholder = regexp.MustCompile(`[$@#]\w?`)

// expand fills in a pattern: $v is a variable, $c a condition, $s a statement, # a number and @ a label.
func (g *tangle) expand(pattern string, depth int) string {
	pick := func(options ...string) string { return g.expand(options[g.IntN(len(options))], depth+1) }
	return placeholder.ReplaceAllStringFunc(pattern, func(hole string) string {
		switch {
		case hole == "#":
			return fmt.Sprint(g.IntN(4))
		case hole == "@":
			return fmt.Sprint("l", g.IntN(4))
		case hole == "$v":
			return pick("a", "b", "flag", "u.i[#]", "u.s[#]", "u.c[#]", "cells[#]", "*p")
		case hole == "$c":
			return pick("$v & 1", "flag", "$v % 3 == 1", "($c) && ($c)", "!($c) || $v < $v", "odd($v)", "#")
		case g.labels < 4 && g.IntN(8) == 0:
			g.labels++
			return g.expand(fmt.Sprintf("{ l%d: $s }", g.labels-1), depth)
		case depth > 4 || g.IntN(4) == 0:
			return pick("$v += $v * 3u + #;", "flag = #;", "{ unsigned t = a; a = b; b = t; }", "mix(&a, $v);",
				"__builtin_memmove(u.c + #, u.s + #, # + #);", "if (fuel-- > 0 && ($c)) goto @;", "if ($v % 16 == 5) return a;")
		}
		return pick("{ $s $s }", "{ $s $s $s }", "if ($c) { $s } else $s", "while (fuel-- > 0 && ($c)) $s",
			"do $s while (fuel-- > 0 && ($c));", "switch ($v & 3) { case 0: $s case 1: $s break; case 3: $s }",
			"for (; fuel > 0; fuel--) { unsigned t = $v; $s if ($c) continue; if (t & 1) break; $s }")
	})
}

func tangledProgram(seed uint64, functions int) (text string, tops []string) {
	var out, calls strings.Builder
	out.WriteString("int printf(const char *, ...);\nunsigned cells[4];\n" +
		"static int odd(unsigned x) { if (x & 1) return 1; return 0; }\n" +
		"static void mix(unsigned *p, unsigned x) { for (unsigned i = 0; i < (x & 3); i++) *p = *p * 5 + i; }\n")
	for i := range functions {
		g := tangle{Rand: rand.New(rand.NewPCG(seed, uint64(i)))}
		body := g.expand("$s\n$s\n$s\n", 0)
		for ; g.labels < 4; g.labels++ {
			body += fmt.Sprintf("l%d:;", g.labels)
		}
		tops = append(tops, fmt.Sprint("f", i))
		fmt.Fprintf(&out, "unsigned f%d(unsigned a, unsigned b) {\nint fuel = 40; unsigned flag = 0, *p = &b;\n"+
			"union { unsigned i[4]; unsigned short s[8]; unsigned char c[16]; } u = {{a, b}};\n"+
			"%s\nreturn a * 3 + b * 5 + flag + u.i[0] + u.i[1] * 7 + u.i[2] + u.i[3] + fuel; }\n", i, body)
		fmt.Fprintf(&calls, `printf("%%u ", f%d(n, n * 77 >> 2)); printf("%%u\n", cells[n & 3]);`, i)
	}
	return out.String() + "int main(void) { for (int n = 0; n < 12; n++) { " + calls.String() + " } }\n", tops
}

func FuzzTangledControlFlow(f *testing.F) {
	f.Add(uint64(1))
	f.Fuzz(func(t *testing.T, seed uint64) {
		text, tops := tangledProgram(seed, 30)
		file := write(t, text)
		for _, input := range []string{file, compile(t, file, "-O1")} {
			checkSameOutput(t, load(t, input), tops, DefaultOptions())
			checkSameOutput(t, load(t, input), tops, sharingAll())
		}
	})
}

// BenchmarkExtract runs each shape at two sizes. The second should take about four times as long.
func BenchmarkExtract(b *testing.B) {
	shapes := []struct {
		name, open, each, close string
		size                    int
	}{
		{"switch", "switch (x) {", "case %d: { int t = x; if (g[0]) t++; g[1] = t; break; }", "}", 2000},
		{"ifs", "", "if (x & %d) x += g[1];", "", 2000},
		{"loops", "", "for (int i = 0; i < x; i++) g[i] += %d;", "", 2000},
		{"calls", "", "x = callee(x, %d);", "", 2000},
	}
	for _, s := range shapes {
		for _, n := range []int{s.size, 4 * s.size} {
			b.Run(fmt.Sprint(s.name, "/", n), func(b *testing.B) {
				var text strings.Builder
				text.WriteString("int g[8]; static int callee(int x, int k) {" +
					"for (int i = 0; i < x; i++) { if (g[i] == k) return i; g[i] += x * k; } return x; }\n" +
					"int top(int x) {" + s.open)
				for i := range n {
					fmt.Fprintf(&text, s.each+"\n", i)
				}
				p := load(b, write(b, text.String()+s.close+"return x; }"))
				for b.Loop() {
					if _, err := Extract(p, "top", DefaultOptions()); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
