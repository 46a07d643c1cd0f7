// Package affine describes addresses as sums over iteration counts, and finds where two can meet.
package affine

import "pegasus/pssa"

// Analysis answers questions about one graph.
type Analysis struct{}

// New returns the analysis of g.
func New(*pssa.Graph) *Analysis { return &Analysis{} }

// MayMeet reports whether two accesses may touch one byte in one iteration of the loops around both.
func (*Analysis) MayMeet(_, _ *pssa.Node) bool { return true }

// ConstantTrips returns the most iterations of one entry of a loop, if that is a known constant.
func ConstantTrips(*pssa.Region) (uint64, bool) { return 0, false }
