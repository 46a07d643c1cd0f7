package circuit

import (
	"fmt"
	"math/bits"
	"slices"

	"pegasus/internal/alias"
	"pegasus/internal/arith"
	"pegasus/internal/machine"
	"pegasus/internal/op"
	"pegasus/pssa"
)

// Place says where a Memory is.
type Place uint8

// The places.
const (
	Queue    Place = iota // behind the load-store queue
	External              // an SRAM outside the design
	RAM                   // inside the design, and so is a ROM
	ROM
	Host   // the port to the host
	Shared // no memory but an arithmetic unit, whose Loads have its operands for an address
)

// Memory is a read port and a write port, or the load-store queue. Of the accesses that ask in one
// cycle, loads go before stores, and each kind in the order of its list.
type Memory struct {
	ID            int
	Name          string
	Place         Place
	Word          uint8 // bytes
	Banks         int   // 0, or a power of two: each has such a pair of ports
	Loads, Stores []*Unit
	SRAM          *SRAM // External
	// Bytes is the first content of a RAM or ROM. Its length is a power of two, and an address is taken modulo it.
	Bytes  []byte
	Op     op.Op       // Shared
	Module *arith.Unit // Shared

	loads, stores int
	objects       alias.Set // those of every access, if they are the same
	narrowest     uint8
	relative      bool
	seats         map[*pssa.Node]seat
}

const (
	// largestTable is the size of the largest ROM.
	largestTable = 64 << 10
	// romBudget bounds the bytes of the copies of a table that give its loads ports of their own.
	romBudget = 8 << 10
	// distributedWords is the depth up to which a memory is made of LUTs and not of block RAM.
	distributedWords = 256
)

// IsBlock reports whether m is block RAM inside the design.
func (m *Memory) IsBlock() bool {
	return len(m.Bytes) > 0 && len(m.Bytes)/int(m.Word)/max(1, m.Banks) > distributedWords
}

// placer gives each access its memory.
type placer struct {
	net     *Netlist
	cached  bool
	room    uint64 // the RAM that is left
	leader  map[*alias.Object]*alias.Object
	members map[*alias.Object][]*alias.Object
	classes map[*alias.Object]*Memory
	roms    map[romCopy]*Memory
	turns   map[romTurn]int
	queue   *Memory
	host    *Memory
	names   identifiers
}

type romCopy struct {
	objects string
	number  int
}

type romTurn struct {
	objects string
	region  *pssa.Region
}

// placeAccesses returns the memory of each access, by node ID.
func placeAccesses(net *Netlist, g *pssa.Graph, o Options) []*Memory {
	p := placer{net: net, cached: o.Memory == machine.Cached, room: uint64(o.Machine.Chip.RAM), leader: map[*alias.Object]*alias.Object{},
		members: map[*alias.Object][]*alias.Object{}, classes: map[*alias.Object]*Memory{},
		roms: map[romCopy]*Memory{}, turns: map[romTurn]int{}, names: identifiers{}}
	var accesses []*pssa.Node
	for n := range g.Root.All() {
		if n.IsAccess() {
			accesses = append(accesses, n)
			p.unite(n)
		}
	}
	memories := make([]*Memory, g.NumNodes())
	for _, n := range accesses {
		memories[n.ID] = p.memory(n)
		memories[n.ID].note(n)
	}
	o.Lanes.bank(accesses, memories)
	p.describePorts()
	return memories
}

// unite puts the objects of an access in one class. A constant that shares a load with other
// objects is read from the flat space, so it need not join the classes of all who read it.
func (p *placer) unite(access *pssa.Node) {
	if isTable(access) || access.IsHost() {
		return
	}
	first := p.find(representative(access.Objects))
	for _, o := range access.Objects {
		if o.Constant {
			p.members[first] = append(p.members[first], o)
		} else if other := p.find(o); other != first {
			p.leader[other] = first
			p.members[first] = append(p.members[first], p.members[other]...)
		}
	}
}

func representative(objects alias.Set) *alias.Object {
	return objects[max(0, slices.IndexFunc(objects, func(o *alias.Object) bool { return !o.Constant }))]
}

func (p *placer) find(o *alias.Object) *alias.Object {
	if p.leader[o] == nil {
		p.leader[o], p.members[o] = o, []*alias.Object{o}
	}
	if p.leader[o] != o {
		p.leader[o] = p.find(p.leader[o])
	}
	return p.leader[o]
}

func isTable(access *pssa.Node) bool {
	return access.Kind == pssa.Load && access.Objects.Constant() && span(access.Objects) <= largestTable
}

// span returns the power of two that holds the objects, gaps included, or more than any budget
// if the place of one is unknown.
func span(objects []*alias.Object) uint64 {
	low, high := ^uint64(0), uint64(0)
	for _, o := range objects {
		if o.Storage == nil || o.Storage.Extern {
			return ^uint64(0)
		}
		low, high = min(low, o.Storage.Address), max(high, o.Storage.Address+o.Storage.Size)
	}
	return 1 << bits.Len64(max(high-low, 16)-1)
}

func (p *placer) memory(access *pssa.Node) *Memory {
	if access.IsHost() {
		if p.host == nil {
			p.host = p.add(Memory{Name: "host", Place: Host})
		}
		return p.host
	}
	if isTable(access) {
		return p.rom(access)
	}
	leader := p.find(representative(access.Objects))
	if p.classes[leader] == nil {
		p.classes[leader] = p.class(p.members[leader])
	}
	return p.classes[leader]
}

func (p *placer) class(members []*alias.Object) *Memory {
	private := !slices.ContainsFunc(members, func(o *alias.Object) bool { return o.Kind != alias.Local || o.Escapes })
	switch {
	case private && span(members) <= p.room:
		p.room -= span(members)
		return p.add(Memory{Name: "ram_" + members[0].Name, Place: RAM, Bytes: make([]byte, span(members))})
	case !p.cached:
		return p.add(Memory{Name: "sram_" + members[0].Name, Place: External})
	case p.queue == nil:
		p.queue = p.add(Memory{Name: "lsq", Place: Queue})
	}
	return p.queue
}

// rom deals the loads of a table in one region out among its copies.
func (p *placer) rom(load *pssa.Node) *Memory {
	size, objects := span(load.Objects), ""
	for _, o := range load.Objects {
		objects += fmt.Sprint(o.ID, " ")
	}
	turn := romTurn{objects, load.Region}
	key := romCopy{objects, p.turns[turn] % int(min(16, max(1, romBudget/size)))}
	p.turns[turn]++
	if p.roms[key] == nil {
		content := make([]byte, size)
		for _, o := range load.Objects {
			start := o.Storage.Address
			if load.IsRelative() {
				start = 0
			}
			for i, b := range o.Storage.Init {
				content[(start+uint64(i))%size] = b
			}
		}
		p.roms[key] = p.add(Memory{Name: "rom_" + load.Objects[0].Name, Place: ROM, Bytes: content})
	}
	return p.roms[key]
}

func (p *placer) add(m Memory) *Memory {
	m.ID, m.Name = len(p.net.Memories), p.names.unique(m.Name)
	p.net.Memories = append(p.net.Memories, &m)
	return &m
}

func (p *placer) describePorts() {
	p.net.Interface.Cached, p.net.Interface.Host = p.queue != nil, p.host != nil
	for _, m := range p.net.Memories {
		if m.Place == External {
			m.SRAM = &SRAM{Name: m.Name, Word: m.Word, Reads: m.loads > 0, Writes: m.stores > 0, BaseArg: -1}
			if m.relative && m.objects[0].Kind == alias.Argument {
				m.SRAM.BaseArg = m.objects[0].Param
			} else if m.relative {
				m.SRAM.Base = uint32(m.objects[0].Storage.Address)
			}
			p.net.Interface.SRAMs = append(p.net.Interface.SRAMs, m.pins()...)
		}
	}
}
