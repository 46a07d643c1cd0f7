package draw

import "pegasus/pssa"

// edgeStyle tells one kind of edge from another, even without colour.
type edgeStyle struct{ name, color, line, dashes string }

var (
	dataEdge      = edgeStyle{"data", "#303030", "solid", "none"}
	predicateEdge = edgeStyle{"predicate", "#1f66c1", "dotted", "2 2.5"}
	tokenEdge     = edgeStyle{"token", "#c62828", "dashed", "6 3"}
	edgeStyles    = []edgeStyle{dataEdge, predicateEdge, tokenEdge}
)

func styleOf(value *pssa.Node) edgeStyle {
	if value.Width == 1 {
		return predicateEdge
	}
	return dataEdge
}

func (e edge) class() string {
	if e.back {
		return e.style.name + " back"
	}
	return e.style.name
}

type nodeStyle struct{ shape, fill string }

var nodeStyles = map[pssa.Kind]nodeStyle{
	pssa.Arg:       {"invhouse", "#e0e0e0"},
	pssa.Pure:      {"ellipse", "white"},
	pssa.Mu:        {"invtrapezium", "#d5ecd4"},
	pssa.Eta:       {"trapezium", "#d5ecd4"},
	pssa.Load:      {"box", "#fff1c2"},
	pssa.Store:     {"box", "#ffd9a8"},
	pssa.Loop:      {"hexagon", "#cfe0f7"},
	pssa.Generator: {"octagon", "#f9d4d4"},
	pssa.Check:     {"octagon", "#f9d4d4"},
	pssa.Return:    {"house", "#e0e0e0"},
}

const frameColor = "#8a94a6"

// frameFill alternates with depth, so that a loop stands out from the one around it.
func frameFill(r *pssa.Region) string {
	fills := [...]string{"#fcfcfc", "#eef2f8", "#f8f5ec"}
	return fills[r.Depth%len(fills)]
}
