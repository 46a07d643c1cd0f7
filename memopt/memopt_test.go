package memopt_test

import (
	"path/filepath"
	"testing"

	"pegasus/internal/drivertest"
	"pegasus/pssa"
)

// follows reports whether a path of tokens leads from earlier to later.
func follows(later, earlier *pssa.Node, seen map[*pssa.Node]bool) bool {
	for _, token := range later.Tokens() {
		if token == earlier {
			return true
		}
		if !seen[token] {
			if seen[token] = true; follows(token, earlier, seen) {
				return true
			}
		}
	}
	return false
}

// checkReduced fails if one token of an effect implies another, and returns the pairs that it compared.
func checkReduced(t *testing.T, name string, g *pssa.Graph) (pairs int) {
	t.Helper()
	for n := range g.Root.All() {
		for i, token := range n.Tokens() {
			for j, other := range n.Tokens() {
				if i == j {
					continue
				}
				if pairs++; token == other || follows(other, token, map[*pssa.Node]bool{}) {
					t.Errorf("%s: %s waits for %s, which %s implies", name, n.Ref(), token.Ref(), other.Ref())
				}
			}
		}
	}
	return pairs
}

func TestTokensStayReduced(t *testing.T) {
	pairs := 0
	for _, file := range drivertest.Files(t, "../testdata/cases/memopt/*.c", "../testdata/cases/tokens/*.c") {
		program := drivertest.Load(t, file)
		for _, pass := range []string{"memopt", "pipeline"} {
			g, err := program.Graph(drivertest.Setting{Level: 2}.Options(), pass)
			if err != nil {
				t.Fatal(err)
			}
			pairs += checkReduced(t, filepath.Base(file)+" after "+pass, g)
		}
	}
	if pairs == 0 {
		t.Error("no effect takes two tokens, so the cases show nothing")
	}
}
