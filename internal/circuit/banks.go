package circuit

import (
	"fmt"
	"math/bits"
	"slices"

	"pegasus/internal/affine"
	"pegasus/pssa"
)

// A memory that a loop's lanes use is cut into banks, each with ports of its own. Word w lies in bank w modulo their number.

const (
	// AnyBank is the Bank of an access that chooses one by its address.
	AnyBank = -1
	// A memory has at most banksPerLane banks for each lane, which serves strides up to that, and at most mostBanks.
	banksPerLane, mostBanks = 4, 64
)

// Lanes is what the banks are chosen from. The zero Lanes has none.
type Lanes struct {
	loops  map[*pssa.Region]int
	places map[*pssa.Node]residue
}

// residue says that an address is its Offset plus a multiple of modulus, a power of two.
type residue struct {
	affine.Place
	modulus int64
}

// NewLanes notes the addresses of g, whose loops have the given lanes. It must see them before they are narrowed.
func NewLanes(g *pssa.Graph, loops map[*pssa.Region]int) Lanes {
	l, a := Lanes{loops, map[*pssa.Node]residue{}}, affine.New()
	for n := range g.Root.All() {
		if n.IsAccess() && len(loops) > 0 {
			l.places[n] = residue{a.Place(n), a.Modulus(a.Place(n))}
		}
	}
	return l
}

// seat is an access's bank. If that is not fixed, it is where the access would be while others of its loop are in their seats.
type seat struct {
	bank  int
	fixed bool
}

// rivalry is the accesses that may ask for one kind of port in one iteration.
type rivalry struct {
	region *pssa.Region
	kind   pssa.Kind
}

// bank gives each memory the fewest banks with which the loops that have lanes wait least.
func (l Lanes) bank(accesses []*pssa.Node, memories []*Memory) {
	users, lanes := map[*Memory][]*pssa.Node{}, map[*Memory]int{}
	for _, n := range accesses {
		if m := memories[n.ID]; len(l.loops) > 0 && m.Place != Queue && m.Place != Host {
			users[m], lanes[m] = append(users[m], n), max(lanes[m], l.loops[n.Region])
		}
	}
	for m, accesses := range users {
		most := min(mostBanks, banksPerLane*max(0, 2*lanes[m]-1))
		if len(m.Bytes) > 0 {
			most = min(most, len(m.Bytes)/int(m.Word)/2)
		} else if m.relative {
			most = int(min(uint64(most), span(m.objects)/uint64(m.Word)))
		}
		_, least := l.seats(accesses, m.Word, 1)
		for banks := 2; banks <= most; banks *= 2 {
			if seats, cycles := l.seats(accesses, m.Word, banks); cycles < least {
				m.Banks, m.seats, least = banks, seats, cycles
			}
		}
	}
}

// seats returns a seat for each access, and the cycles for which an iteration of each loop with lanes then needs the ports.
func (l Lanes) seats(accesses []*pssa.Node, word uint8, banks int) (map[*pssa.Node]seat, int) {
	seats, loads := map[*pssa.Node]seat{}, map[rivalry][]int{}
	for _, group := range l.groups(accesses) {
		key := rivalry{group[0].Region, group[0].Kind}
		if loads[key] == nil {
			loads[key] = make([]int, banks)
		}
		own := make([]int, len(group))
		for i, n := range group {
			own[i] = int(l.places[n].Offset / uint32(word))
		}
		fixed, turn := l.places[group[0]].modulus >= int64(banks)*int64(word), 0
		if !fixed {
			turn = quietestTurn(loads[key], own)
		}
		for i, n := range group {
			seats[n] = seat{(own[i] + turn) % banks, fixed}
			loads[key][seats[n].bank]++
		}
	}
	cycles := 0
	for key, load := range loads {
		if l.loops[key.region] > 0 {
			cycles += slices.Max(load)
		}
	}
	return seats, cycles
}

// groups gathers the rivals whose addresses differ by constants, those of which most is known first.
func (l Lanes) groups(accesses []*pssa.Node) [][]*pssa.Node {
	type key struct {
		rivalry
		base int
	}
	var groups [][]*pssa.Node
	index := map[key]int{}
	for _, n := range accesses {
		k := key{rivalry{n.Region, n.Kind}, l.places[n].Base}
		if _, ok := index[k]; !ok {
			index[k], groups = len(groups), append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], n)
	}
	slices.SortStableFunc(groups, func(a, b []*pssa.Node) int { return int(l.places[b[0]].modulus - l.places[a[0]].modulus) })
	return groups
}

// quietestTurn returns the rotation of some words among the banks that meets the fewest accesses there.
func quietestTurn(load, words []int) int {
	met := make([]int, len(load))
	for turn := range met {
		for _, w := range words {
			met[turn] += load[(w+turn)%len(load)]
		}
	}
	return slices.Index(met, slices.Min(met))
}

// bankOf returns the Bank of an access's unit.
func (m *Memory) bankOf(access *pssa.Node) int {
	if s, ok := m.seats[access]; ok && !s.fixed {
		return AnyBank
	}
	return m.seats[access].bank
}

func banksMeet(a, b int) bool { return a == b || a == AnyBank || b == AnyBank }

// seated returns how many accesses of a kind may use a bank.
func (m *Memory) seated(kind pssa.Kind, bank int) int {
	count := 0
	for n := range m.seats {
		if n.Kind == kind && banksMeet(m.bankOf(n), bank) {
			count++
		}
	}
	return count
}

// using returns those of m's accesses that may use a bank.
func (m *Memory) using(accesses []*Unit, bank int) []*Unit {
	if m.Banks == 0 {
		return accesses
	}
	return slices.DeleteFunc(slices.Clone(accesses), func(u *Unit) bool { return !banksMeet(u.Bank, bank) })
}

// BankAt returns the bank of an address.
func (m *Memory) BankAt(address uint64) int {
	return int(address>>bits.TrailingZeros8(m.Word)) & (m.Banks - 1)
}

// Bank returns one of m's banks as a memory of its own.
func (m *Memory) Bank(bank int) *Memory {
	part := &Memory{Name: m.bankName(bank), Place: m.Place, Word: m.Word, SRAM: m.SRAM,
		Loads: m.using(m.Loads, bank), Stores: m.using(m.Stores, bank)}
	for at := bank * int(m.Word); at < len(m.Bytes); at += m.Banks * int(m.Word) {
		part.Bytes = append(part.Bytes, m.Bytes[at:][:m.Word]...)
	}
	return part
}

// bankName starts with what the name of no memory does, so that it clashes with none.
func (m *Memory) bankName(bank int) string { return fmt.Sprint("bank", bank, "_", m.Name) }

// pins returns the ports of an External memory: its own, or those of each bank that is used.
func (m *Memory) pins() []*SRAM {
	if m.Banks == 0 {
		return []*SRAM{m.SRAM}
	}
	var all []*SRAM
	for bank := range m.Banks {
		s := *m.SRAM
		s.Name, s.Reads, s.Writes = m.bankName(bank), m.seated(pssa.Load, bank) > 0, m.seated(pssa.Store, bank) > 0
		if s.Reads || s.Writes {
			all = append(all, &s)
		}
	}
	return all
}

// banks adds the ports of each bank, and the choice among them.
func (p *paths) banks(n *Netlist, m *Memory) {
	for bank := range m.Banks {
		p.memory(n, m.Bank(bank))
	}
	for _, u := range slices.Concat(m.Loads, m.Stores) {
		if u.Bank == AnyBank {
			p.connect(p.request[u.ID], step, p.data[u.Data[1].ID])
			p.connect(p.accepted[u.ID][0], steps(m.Banks)+step/2, p.grant[u.ID])
		}
	}
}
