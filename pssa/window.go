package pssa

// Window is what the memory of an access sees of its address.
type Window struct {
	Own    bool  // the memory holds one object, so the address may count from its start
	Bits   uint8 // the low bits that matter
	Memory int   // tells the memories apart
	Cached bool  // it is the load-store queue
	OnChip bool
}

// Part says which of the arrays, that a test at run time has found not to overlap, an access lies in. The zero Part is none.
type Part struct {
	Test, Array int32
	Depth       int32 // of the region in each of whose iterations the test is made
}

// Apart reports whether two accesses, one of them a store, are known not to meet within an iteration of shared.
func (p Part) Apart(q Part, shared *Region) bool {
	return p.Test != 0 && p.Test == q.Test && p.Array != q.Array && shared.Depth >= int(p.Depth)
}
