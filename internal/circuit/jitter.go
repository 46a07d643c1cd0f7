package circuit

import "math/rand/v2"

// addStalls puts a Stall before about one input in four. Being part of the netlist, they delay
// the simulator and the Verilog alike.
func (n *Netlist) addStalls(seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	for _, c := range n.Channels {
		c.Prompt = false
		for i, link := range c.To {
			if random.IntN(4) != 0 {
				continue
			}
			stall := n.unit(Unit{Kind: Stall, Seed: uint16(1 + random.IntN(1<<16-1)), Pos: link.Unit.Pos})
			stall.In, c.To[i] = []*Channel{c}, Link{stall, 0}
			stall.Out = n.channel(stall, 0)
			stall.Out.To, link.Unit.In[link.Input] = []Link{link}, stall.Out
		}
	}
	n.findCircles()
}

// NextStall steps a Stall's xorshift generator, and returns the cycles that the next token waits.
func NextStall(state uint16) (next uint16, wait uint8) {
	state ^= state << 7
	state ^= state >> 9
	state ^= state << 8
	if state&0x18 == 0 {
		wait = uint8(state & 7)
	}
	return state, wait
}
