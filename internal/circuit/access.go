package circuit

import (
	"pegasus/internal/ssa"
	"pegasus/pssa"
)

func (b *builder) access(f *frame, n *pssa.Node) {
	start, m := b.start[n.ID], b.memories[n.ID]
	data, operands := b.arguments(f, n)
	in := b.await(f, n, operands, start)
	u := b.net.unit(Unit{Kind: Store, In: []*Channel{in}, Data: data, Memory: m, Bank: m.bankOf(n), Size: n.Size(),
		Fenced: n.Has(ssa.Volatile) && m.Place == Queue || m.Place == Host && n.Address().IsConst(ssa.HostCall), Pos: n.Pos})
	if b.awaited[n.ID] {
		u.Token = b.net.channel(u, b.token[n.ID].cycle)
		b.issued[n.ID] = value{channel: u.Token, at: b.token[n.ID]}
		b.demand(f, &u.TokenSlots, u.Token, start.cycle, 1)
	}
	if n.Kind == pssa.Store {
		m.Stores = append(m.Stores, u)
		return
	}
	m.Loads = append(m.Loads, u)
	u.Kind, u.Out = Load, b.net.channel(u, b.done[n.ID].cycle)
	b.values[n.ID] = value{b.net.result(u, n.Width, n.Name, n.Pos), u.Out, b.done[n.ID]}
	b.demand(f, &u.Slots, u.Out, start.cycle, 1)
}

// generator returns a counter of credits for one user. It is never a user's only input, or it would run on its own.
func (b *builder) generator(f *frame, n *pssa.Node, cycle int) *Channel {
	from, credits := n.After[0], int(n.Imm)
	u := b.net.unit(Unit{Kind: Buffer, Initial: credits, Bypass: from.Kind == pssa.Store, Pos: n.Pos})
	u.Out = b.net.channel(u, cycle)
	b.demand(f, &u.Slots, u.Out, b.token[from.ID].cycle-credits*f.interval, credits+1)
	f.closing = append(f.closing, func() { u.take(b.issued[from.ID].channel) })
	return u.Out
}

func (b *builder) check(f *frame, n *pssa.Node) {
	start, from := b.start[n.ID], n.After[0]
	data, channels := b.gather(f, n.In, nil, start)
	retired := b.returned(from)
	u := b.net.unit(Unit{Kind: Check, In: []*Channel{b.trigger(f, channels, start)}, Data: data, Size: uint8(n.Imm),
		Slots: min(mostPosts, max(0, retired-start.cycle+f.spare)/f.interval+1), Pos: n.Pos})
	u.Out = b.passing(f, u)
	b.issued[n.ID] = value{channel: u.Out, at: b.token[n.ID]}
	f.closing = append(f.closing, func() { u.take(b.carry(f, b.issued[from.ID], fresh(retired)).channel) })
}

// mostPosts bounds the comparators of an address check.
const mostPosts = 32
