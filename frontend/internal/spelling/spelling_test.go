package spelling

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// Each case is a statement of a function's body, and what becomes of it without its blanks.
var statements = []struct{ text, want string }{
	{"%a = load ptr, ptr %ptr, align 8, !tbaa !3, !dbg !7 ; ptr", "%a=loadi8*,i8*%ptr,align8"},
	{`%a = tail call noundef align 16 dereferenceable(4) ptr @"a ptr;"(ptr align 4 captures(none) %p) #3`, `%a=tailcalli8*@"aptr;"(i8*align4%p)`},
	{"%a = trunc nuw nsw i64 /* a note */ %b to i8", "%a=trunci64%btoi8"},
	{"%a = add <2 x i8> %b, splat (i8 3)", "%a=add<2xi8>%b,<i83,i83>"},
	{"%a = ptrtoaddr ptr %p to i64", "%a=ptrtointi8*%ptoi64"},
	{"%a = fadd fast float %b, 1.5", "%a=faddfloat%b,0x3FF8000000000000"},
	{"#dbg_value(i32 %a, !1, !DIExpression(), !2)", ""},
	{"call void @llvm.lifetime.start.p0(ptr %a)", ""},
	{
		"ret i64 sub (i64 ptrtoint (ptr @a to i64), i64 1)",
		`reti64@"constantexpression2"}definevoid@"constantexpression0"(){%v=ptrtointi8*@atoi64unreachable}` +
			`definevoid@"constantexpression1"(){%v=bitcasti641toi64unreachable}` +
			`definevoid@"constantexpression2"(){%v=subi64@"constantexpression0",@"constantexpression1"unreachable`,
	},
}

func inFunction(statement string) string { return "define void @f() #0 {\n" + statement + "\n}\n" }

func TestStatements(t *testing.T) {
	for _, c := range statements {
		m, err := Rewrite("in.ll", inFunction(c.text))
		if err != nil {
			t.Fatal(err)
		}
		if got, want := strings.Join(strings.Fields(m.Text), ""), "definevoid@f(){"+c.want+"}"; got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.text, got, want)
		}
	}
}

func TestDecimalLiteralsRoundToNearest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		word := strconv.FormatFloat(random.NormFloat64()*math.Pow(10, float64(random.IntN(90)-48)), 'e', 8, 64)
		want, _ := strconv.ParseFloat(word, 32) // too large a number gives an infinity
		if got, _ := floatFormats["float"].parse(word, ""); got.Uint64() != uint64(math.Float32bits(float32(want))) {
			t.Fatalf("%s is %#x, want %#x", word, got, math.Float32bits(float32(want)))
		}
	}
	if got, _ := floatFormats["x86_fp80"].parse("-2.5", ""); got.Text(16) != "c000a000000000000000" {
		t.Errorf("-2.5 as a long double is %#x", got)
	}
}

// FuzzRewrite checks that any text is survived, and that lines can be traced to the input.
func FuzzRewrite(f *testing.F) {
	for _, c := range statements {
		f.Add(inFunction(c.text))
	}
	f.Add("@a = alias i8, getelementptr (i8, ptr @g, i64 1)\n@g = global x86_fp80 0xK4000A000000000000000, align 16, !dbg !0\n" +
		"!0 = distinct !{!0, !1}\n!1 = !DILocation(line: 3, scope: !2)\n!2 = !DISubprogram(file: !3)\n!3 = !DIFile(filename: \"a\\22.c\")")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Rewrite("in.ll", text)
		if err != nil {
			return
		}
		lines := strings.Count(text, "\n") + 1
		for line := range strings.Count(m.Text, "\n") {
			if from := m.InputLine(line + 1); from < 1 || from > lines {
				t.Errorf("line %d comes from line %d of %d", line+1, from, lines)
			}
		}
		for _, ref := range []Ref{"!0", "!1", "!2"} {
			if pos := m.Metadata.Loop(ref).Pos; pos.Known() != (pos.Line > 0) {
				t.Errorf("%s is at %q", ref, pos)
			}
		}
	})
}
