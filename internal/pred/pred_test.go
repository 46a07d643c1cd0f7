package pred

import (
	"math/rand/v2"
	"testing"
)

// Functions of five variables are compared with their truth tables.
func TestEqualFunctionsAreEqualPreds(t *testing.T) {
	table := NewTable()
	preds, truths := []Pred{False, True}, []uint32{0, ^uint32(0)}
	for _, truth := range []uint32{0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000} {
		preds, truths = append(preds, table.Variable()), append(truths, truth)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		i, j := random.IntN(len(preds)), random.IntN(len(preds))
		p, q, a, b := preds[i], preds[j], truths[i], truths[j]
		preds = append(preds, table.And(p, q), table.Or(p, q), table.Xor(p, q), table.Not(p))
		truths = append(truths, a&b, a|b, a^b, ^a)
	}
	for i, p := range preds {
		for j, q := range preds {
			a, b := truths[i], truths[j]
			if (p == q) != (a == b) || table.Implies(p, q) != (a&^b == 0) || table.Excludes(p, q) != (a&b == 0) {
				t.Fatalf("wrong answer for %08x and %08x", a, b)
			}
		}
	}
}

func TestEffortIsBounded(t *testing.T) {
	table := NewTable()
	var variables [80]Pred
	for i := range variables {
		variables[i] = table.Variable()
	}
	sum := False
	for i := range 40 { // exponential in this order
		sum = table.Or(sum, table.And(variables[i], variables[40+i]))
	}
	if sum != Unknown || table.Implies(sum, sum) {
		t.Errorf("got %d, want Unknown, of which nothing is proved", sum)
	}
}
