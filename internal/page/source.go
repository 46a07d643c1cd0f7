package page

import (
	"cmp"
	"maps"
	"os"
	"slices"
	"strings"

	"pegasus/internal/profile"
	"pegasus/internal/text"
	"pegasus/pssa"
)

// listing is a source file that has nodes in the graph.
type listing struct {
	File    string
	Stalls  uint64
	Missing bool // it cannot be read, so Lines holds only those with stalls
	Lines   []line
}

type line struct {
	Number int
	Stalls bar // against the line with the most, in any file
	Spans  []span
}

// listings returns the files, the one with the most stalls first.
func listings(g *pssa.Graph, p *profile.Profile) (all []listing) {
	stalls, most := map[string]map[int]uint64{}, uint64(0)
	for n := range g.Root.All() {
		if n.Pos.Line > 0 && stalls[n.Pos.File] == nil {
			stalls[n.Pos.File] = map[int]uint64{}
		}
	}
	for _, l := range p.Lines {
		if stalls[l.File] == nil {
			stalls[l.File] = map[int]uint64{}
		}
		stalls[l.File][l.Line], most = l.Stalls, max(most, l.Stalls)
	}
	for file, byLine := range stalls {
		all = append(all, newListing(file, byLine, most))
	}
	slices.SortFunc(all, func(a, b listing) int { return cmp.Or(cmp.Compare(b.Stalls, a.Stalls), cmp.Compare(a.File, b.File)) })
	return all
}

func newListing(file string, stalls map[int]uint64, most uint64) listing {
	code, found := readSource(file)
	l := listing{File: file, Missing: !found}
	add := func(number int, spans []span) {
		l.Lines, l.Stalls = append(l.Lines, line{number, bar{stalls[number], ratio(stalls[number], most)}, spans}), l.Stalls+stalls[number]
	}
	if found {
		for i, spans := range highlight(code) {
			add(i+1, spans)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(stalls)) {
		if !found || number > l.Lines[len(l.Lines)-1].Number {
			add(number, nil)
		}
	}
	return l
}

// readSource returns a file as UTF-8, with its lines ended as clang counts them. The name may come from a #line
// or from a .ll file made elsewhere, so it may be that of anything.
func readSource(file string) (code string, found bool) {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	data, err := os.ReadFile(file)
	return strings.TrimSuffix(strings.ToValidUTF8(text.Decode(string(data)), "\uFFFD"), "\n"), err == nil
}
