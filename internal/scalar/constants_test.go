package scalar

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pegasus/internal/op"
)

// byConstant compares the four divisions and the product, expanded and then narrowed, with Go's own.
func byConstant(t *testing.T, width uint8, c uint64, dividends []uint64) {
	t.Helper()
	g := parse(t, fmt.Sprintf("%%0 = arg i%d 0\n%%1 = return", width))
	for _, o := range []op.Op{op.UDiv, op.URem, op.SDiv, op.SRem, op.Mul} {
		g.Return.In = append(g.Return.In, g.WithConst(o, g.Args[0], c))
	}
	g.Simplify()
	for _, pass := range []func() int{func() int { return ExpandConstants(g) }, func() int { return Narrow(g, windows) }} {
		pass()
		for n := range g.Root.All() {
			if n.Op.IsDivision() {
				t.Fatalf("i%d by %#x still has a divider", width, c)
			}
		}
		for _, x := range dividends {
			a, b, mask := op.Signed(x, width), op.Signed(c, width), op.Mask(width)
			want := []uint64{x / c, x % c, uint64(a/b) & mask, uint64(a%b) & mask, x * c & mask}
			if got := interpret(g, x); !slices.Equal(got, want) {
				t.Fatalf("i%d %#x by %#x: got %#x, want %#x", width, x, c, got, want)
			}
		}
	}
}

func TestEveryNarrowDivision(t *testing.T) {
	for width := uint8(1); width <= 9; width++ {
		var all []uint64
		for x := range uint64(1) << width {
			all = append(all, x)
		}
		for _, c := range all[1:] {
			byConstant(t, width, c, all)
		}
	}
}

func TestWideDivisionAtTheEdges(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, width := range []uint8{16, 21, 31, 32, 33, 47, 63, 64} {
		mask := op.Mask(width)
		divisors := []uint64{3, 5, 6, 7, 10, 14, 641, 1000, mask, mask - 6, mask / 2, mask/2 + 1, mask/2 + 2, mask / 3}
		for range 100 {
			divisors = append(divisors, max(1, edge(random, width)))
		}
		for _, c := range divisors {
			byConstant(t, width, c, hardDividends(random, width, c))
		}
	}
}

// hardDividends lie around the ends of the range and around the outermost multiples, where a reciprocal errs most.
func hardDividends(random *rand.Rand, width uint8, c uint64) (dividends []uint64) {
	mask := op.Mask(width)
	half, magnitude := mask/2+1, min(c, -c&mask)
	for _, x := range []uint64{0, c, half, mask / c * c, half / magnitude * magnitude, edge(random, width), random.Uint64() & mask / c * c} {
		for _, near := range []uint64{x - 1, x, x + 1} {
			dividends = append(dividends, near&mask, -near&mask)
		}
	}
	return dividends
}
