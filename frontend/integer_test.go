package frontend_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"pegasus/frontend"
)

// operands are those of one trial, read as unsigned and as signed. The amount is below the width.
type operands struct {
	width          uint
	x, y, sx, sy   *big.Int
	amount         uint
	least, largest *big.Int // signed
	all            *big.Int
}

func z() *big.Int { return new(big.Int) }

func number(n int) *big.Int { return big.NewInt(int64(n)) }

func truth(b bool) *big.Int {
	if b {
		return number(1)
	}
	return number(0)
}

func clamp(v, low, high *big.Int) *big.Int {
	if v.Cmp(low) < 0 {
		return low
	}
	if v.Cmp(high) > 0 {
		return high
	}
	return v
}

func (o operands) signedLimit(v *big.Int) *big.Int   { return clamp(v, o.least, o.largest) }
func (o operands) unsignedLimit(v *big.Int) *big.Int { return clamp(v, z(), o.all) }
func (o operands) joined() *big.Int                  { return z().Or(z().Lsh(o.x, o.width), o.y) }

func overflows(limit func(*big.Int) *big.Int, v *big.Int) *big.Int { return truth(limit(v) != v) }

// permuted moves each bit of x.
func (o operands) permuted(to func(bit int) int) *big.Int {
	out := z()
	for i := range int(o.width) {
		out.SetBit(out, to(i), o.x.Bit(i))
	}
	return out
}

func plain(opcode, right string) string { return "%r = " + opcode + " T %x, " + right }
func called(name, args string) string   { return "%r = call T @llvm." + name + ".T(" + args + ")" }
func compared(pred string) string {
	return "%c = icmp " + pred + " T %x, %y\n%r = select i1 %c, T 1, T 0"
}

func flagged(name string) string {
	return "%p = call {T, i1} @llvm." + name + ".with.overflow.T(T %x, T %y)\n%c = extractvalue {T, i1} %p, 1\n%r = select i1 %c, T 1, T 0"
}

const both = "T %x, T %y"

// integerCases compute %r from %x, %y (never 0) and the amount %n, all of type T.
var integerCases = []struct {
	code string
	want func(o operands) *big.Int
}{
	{plain("add", "%y"), func(o operands) *big.Int { return z().Add(o.x, o.y) }},
	{plain("sub", "%y"), func(o operands) *big.Int { return z().Sub(o.x, o.y) }},
	{plain("mul", "%y"), func(o operands) *big.Int { return z().Mul(o.x, o.y) }},
	{plain("xor", "%y"), func(o operands) *big.Int { return z().Xor(o.x, o.y) }},
	{plain("udiv", "%y"), func(o operands) *big.Int { return z().Quo(o.x, o.y) }},
	{plain("urem", "%y"), func(o operands) *big.Int { return z().Rem(o.x, o.y) }},
	{"%h = ashr T %x, 1\n%r = sdiv T %h, %y", func(o operands) *big.Int { return z().Quo(z().Rsh(o.sx, 1), o.sy) }},
	{"%h = ashr T %x, 1\n%r = srem T %h, %y", func(o operands) *big.Int { return z().Rem(z().Rsh(o.sx, 1), o.sy) }},
	{plain("shl", "%n"), func(o operands) *big.Int { return z().Lsh(o.x, o.amount) }},
	{plain("lshr", "%n"), func(o operands) *big.Int { return z().Rsh(o.x, o.amount) }},
	{plain("ashr", "%n"), func(o operands) *big.Int { return z().Rsh(o.sx, o.amount) }},
	{plain("shl", "5"), func(o operands) *big.Int { return z().Lsh(o.x, 5) }},
	{compared("eq"), func(o operands) *big.Int { return truth(o.x.Cmp(o.y) == 0) }},
	{compared("ne"), func(o operands) *big.Int { return truth(o.x.Cmp(o.y) != 0) }},
	{compared("ugt"), func(o operands) *big.Int { return truth(o.x.Cmp(o.y) > 0) }},
	{compared("sge"), func(o operands) *big.Int { return truth(o.sx.Cmp(o.sy) >= 0) }},
	{"%w = sext T %x to i300\n%h = lshr i300 %w, 70\n%r = trunc i300 %h to T", func(o operands) *big.Int { return z().Rsh(o.sx, 70) }},
	{"%m = alloca T\nstore T %x, ptr %m\n%r = load T, ptr %m", func(o operands) *big.Int { return o.x }},
	{called("abs", "T %x, i1 false"), func(o operands) *big.Int { return z().Abs(o.sx) }},
	{called("smin", both), func(o operands) *big.Int { return clamp(o.sx, o.least, o.sy) }},
	{called("umax", both), func(o operands) *big.Int { return clamp(o.x, o.y, o.all) }},
	{called("scmp", both), func(o operands) *big.Int { return number(o.sx.Cmp(o.sy)) }},
	{called("ucmp", both), func(o operands) *big.Int { return number(o.x.Cmp(o.y)) }},
	{called("sadd.sat", both), func(o operands) *big.Int { return o.signedLimit(z().Add(o.sx, o.sy)) }},
	{called("ssub.sat", both), func(o operands) *big.Int { return o.signedLimit(z().Sub(o.sx, o.sy)) }},
	{called("uadd.sat", both), func(o operands) *big.Int { return o.unsignedLimit(z().Add(o.x, o.y)) }},
	{called("usub.sat", both), func(o operands) *big.Int { return o.unsignedLimit(z().Sub(o.x, o.y)) }},
	{called("sshl.sat", "T %x, T %n"), func(o operands) *big.Int { return o.signedLimit(z().Lsh(o.sx, o.amount)) }},
	{flagged("smul"), func(o operands) *big.Int { return overflows(o.signedLimit, z().Mul(o.sx, o.sy)) }},
	{flagged("umul"), func(o operands) *big.Int { return overflows(o.unsignedLimit, z().Mul(o.x, o.y)) }},
	{flagged("ssub"), func(o operands) *big.Int { return overflows(o.signedLimit, z().Sub(o.sx, o.sy)) }},
	{called("fshl", both+", T %n"), func(o operands) *big.Int { return z().Rsh(o.joined(), o.width-o.amount) }},
	{called("fshl", both+", T 0"), func(o operands) *big.Int { return o.x }},
	{called("fshr", both+", T 3"), func(o operands) *big.Int { return z().Rsh(o.joined(), 3) }},
	{called("fshr", both+", T %y"), func(o operands) *big.Int {
		return z().Rsh(o.joined(), uint(z().Mod(o.y, number(int(o.width))).Uint64()))
	}},
	{called("ctpop", "T %x"), func(o operands) *big.Int { return number(strings.Count(o.x.Text(2), "1")) }},
	{called("ctlz", "T %x, i1 false"), func(o operands) *big.Int { return number(int(o.width) - o.x.BitLen()) }},
	{called("cttz", "T %x, i1 false"), func(o operands) *big.Int { return number(int(z().SetBit(o.x, int(o.width), 1).TrailingZeroBits())) }},
	{called("bitreverse", "T %x"), func(o operands) *big.Int { return o.permuted(func(i int) int { return int(o.width) - 1 - i }) }},
	{called("bswap", "T %x"), func(o operands) *big.Int { return o.permuted(func(i int) int { return int(o.width) - 8 - i&^7 + i&7 }) }},
}

// trials pairs edge values and random ones.
func trials(width uint) []operands {
	random := rand.New(rand.NewPCG(1, uint64(width)))
	half := z().Lsh(number(1), width-1)
	o := operands{width: width, least: z().Neg(half), largest: z().Sub(half, number(1))}
	o.all = z().Add(half, o.largest)
	values := []*big.Int{number(0), number(1), half, o.largest, o.all, z().Rsh(o.all, width/2)}
	for range 4 {
		v := z()
		for i := range int(width) - random.IntN(2)*random.IntN(int(width)) {
			v.SetBit(v, i, random.UintN(2))
		}
		values = append(values, v)
	}
	signed := func(v *big.Int) *big.Int { return z().Sub(z().Xor(v, half), half) }
	var all []operands
	for _, x := range values {
		for _, y := range values {
			if y.Sign() != 0 {
				o.x, o.y, o.sx, o.sy, o.amount = x, y, signed(x), signed(y), uint(len(all))*8%(width-1)
				all = append(all, o)
			}
		}
	}
	return all
}

// printer prints a value of type T as 192 bits.
const printer = `@format = constant [20 x i8] c"%016lx%016lx%016lx\0A\00"
declare i32 @printf(ptr, ...)
define void @print(T %v) {
  %w = zext T %v to i192
  %l = bitcast i192 %w to <3 x i64>
  %a = extractelement <3 x i64> %l, i32 2
  %b = extractelement <3 x i64> %l, i32 1
  %c = extractelement <3 x i64> %l, i32 0
  call i32 (ptr, ...) @printf(ptr @format, i64 %a, i64 %b, i64 %c)
  ret void
}
`

func integerProgram(code string, width uint, trials []operands) string {
	var w strings.Builder
	w.WriteString(printer)
	if _, call, ok := strings.Cut(code, "call "); ok {
		signature, _, _ := strings.Cut(call, "(")
		fmt.Fprintf(&w, "declare %s(...)\n", signature)
	}
	fmt.Fprintf(&w, "define void @try(T %%x, T %%y, T %%n) {\n%s\ncall void @print(T %%r)\nret void\n}\ndefine i32 @main() {\n", code)
	for _, o := range trials {
		fmt.Fprintf(&w, "call void @try(T %v, T %v, T %d)\n", o.sx, o.sy, o.amount)
	}
	w.WriteString("ret i32 0\n}\n")
	return strings.ReplaceAll(w.String(), "T", fmt.Sprint("i", width))
}

func TestIntegersOfEveryWidth(t *testing.T) {
	for _, width := range []uint{7, 16, 33, 48, 64, 65, 80, 128, 176} {
		trials := trials(width)
		for _, c := range integerCases {
			if strings.Contains(c.code, "bswap") && width%16 != 0 {
				continue
			}
			lines := strings.Fields(run(t, load(t, frontend.Options{}, write(t, "in.ll", integerProgram(c.code, width, trials)))))
			for i, o := range trials {
				if want := fmt.Sprintf("%048x", z().And(c.want(o), o.all)); lines[i] != want {
					t.Errorf("i%d, x=%#x y=%#x n=%d: got %s, want %s from\n%s", width, o.x, o.y, o.amount, lines[i], want, c.code)
					break
				}
			}
		}
	}
}
