package pssa

// Window is what the memory of an access sees of its address.
type Window struct {
	Own  bool  // the memory holds one object, so the address may count from its start
	Bits uint8 // the low bits that matter
}
