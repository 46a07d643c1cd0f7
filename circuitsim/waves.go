package circuitsim

import (
	"math/bits"

	"pegasus/internal/circuit"
	"pegasus/internal/memsys"
	"pegasus/internal/op"
	"pegasus/internal/wave"
)

// waves shows the simulator as the wires of its Verilog. A wire that means nothing in a cycle is
// never computed, and shows x: data and ready without valid, and an address without its enable.
type waves struct {
	*wave.Writer
	s         *simulator
	channels  []channelWires
	values    []valueWire
	srams     []sramWires
	transfers []memsys.Transfer
	begun     bool // the first call has its arguments
}

type channelWires struct {
	valid, ready wave.Bits
	passed       uint64 // before this cycle
}

type valueWire struct {
	bits    wave.Bits
	word    *uint64
	channel *circuit.Channel // or nil, if it holds for the whole call
}

// sramWires is the ports of an SRAM outside the design, or of one of its banks.
type sramWires struct {
	name   string
	memory *circuit.Memory
	bank   int
	read   uint64
}

func newWaves(s *simulator) *waves {
	w := &waves{Writer: wave.NewWriter(s.Waves), s: s}
	for _, c := range s.net.Channels {
		s.count(c)
		w.channels = append(w.channels, channelWires{valid: w.Wire(c.Wire() + "_valid"), ready: w.Wire(c.Wire() + "_ready")})
	}
	for _, signal := range s.net.Signals {
		if signal.Origin == circuit.Operator {
			w.addValue(signal, signal.Channel)
		}
	}
	for _, u := range s.net.Units {
		for _, result := range u.Results {
			w.addValue(result, u.Out)
		}
	}
	for _, m := range s.net.Memories {
		if m.Place == circuit.External && m.Banks == 0 {
			w.srams = append(w.srams, sramWires{name: m.Name, memory: m})
		}
		for bank := 0; m.Place == circuit.External && bank < m.Banks; bank++ {
			w.srams = append(w.srams, sramWires{name: m.Bank(bank).Name, memory: m, bank: bank})
		}
	}
	return w
}

func (w *waves) addValue(signal *circuit.Signal, c *circuit.Channel) {
	if digits := w.Wire(signal.Wire()); digits != nil {
		w.values = append(w.values, valueWire{digits, w.s.word(signal), c})
	}
}

// step runs one cycle of a call, and skips none.
func (w *waves) step() (stuck bool) {
	s := w.s
	w.begun = true
	s.settle()
	w.show(s.cycle == 0, false)
	s.clock()
	s.cycle++
	if s.queue != nil {
		s.queue.tick(moving)
		w.showLanes()
	}
	w.EndCycle()
	return s.activity() == waiting && s.drained()
}

// rest shows a cycle outside a call, or the one in which done is high. Tokens are offered in it, but none moves.
func (w *waves) rest(done bool) {
	for _, u := range w.s.woken {
		w.s.try(u)
	}
	w.show(false, done)
	w.EndCycle()
}

// show sets the wires of a cycle that has settled.
func (w *waves) show(start, done bool) {
	s := w.s
	w.Wire("rst").Set(0)
	w.Wire("start").Set(bit(start))
	w.Wire("done").Set(bit(done))
	for i, pin := range s.net.Interface.Args {
		w.Wire(pin.Name).Set(s.args[i])
	}
	for i, pin := range s.net.Interface.Results {
		if done || s.finish.count > 0 {
			w.Wire(pin.Name).Set(s.results[i])
		}
	}
	w.showTokens()
	for i := range w.srams {
		w.showSRAM(&w.srams[i])
	}
	w.Wire("mem_req_valid").Set(0)
	w.Wire("mem_ans_valid").Set(0)
	if s.net.Interface.Host {
		w.showHost()
	}
}

func (w *waves) showTokens() {
	taken := func(id int) bool { return w.s.channels[id].passed != w.channels[id].passed }
	valid := func(id int) bool { return w.s.channels[id].valid || taken(id) }
	for _, v := range w.values {
		if v.channel == nil && w.begun || v.channel != nil && valid(v.channel.ID) {
			v.bits.Set(*v.word)
		}
	}
	for id := range w.channels {
		c := &w.channels[id]
		c.valid.Set(bit(valid(id)))
		if valid(id) {
			c.ready.Set(bit(taken(id)))
		}
		c.passed = w.s.channels[id].passed
	}
}

func (w *waves) showSRAM(p *sramWires) {
	m, s := p.memory, w.s
	wire := func(suffix string) wave.Bits { return w.Wire(p.name + suffix) }
	wire("_rd_data").Set(p.read)
	wire("_rd_en").Set(0)
	wire("_wr_en").Set(0)
	if u := w.user(m.Loads, p.bank); u != nil {
		address := aligned(s.word(u.Data[1]), m.Word)
		wire("_rd_en").Set(1)
		wire("_rd_addr").Set(uint64(address))
		p.read = s.space.Read(s.memories[m.ID].base+address, m.Word)
	}
	if u := w.user(m.Stores, p.bank); u != nil {
		address := s.word(u.Data[1])
		wire("_wr_en").Set(op.Mask(u.Size) << (aligned(address, u.Size) % uint32(m.Word)))
		wire("_wr_addr").Set(uint64(aligned(address, m.Word)))
		for lane, lanes := 0, int(m.Word/u.Size); lane < lanes; lane++ {
			wire("_wr_data").Lane(lane, lanes).Set(*s.word(u.Data[2]))
		}
	}
}

// user returns the access that has used a bank in this cycle, if any has.
func (w *waves) user(accesses []*circuit.Unit, bank int) *circuit.Unit {
	for _, source := range accesses {
		if u := &w.s.units[source.ID]; u.performed && w.s.bankOf(u) == bank {
			return source
		}
	}
	return nil
}

func (w *waves) showHost() {
	s := w.s
	var asker *unit
	for _, u := range s.accesses {
		if u.memory.place == circuit.Host && u.kind == circuit.Store && (u.performed || s.asking.has(u.priority)) {
			asker = u
		}
	}
	granted := asker != nil && asker.performed
	valid := granted || s.host.phase == hostReady
	w.Wire("host_valid").Set(bit(valid))
	w.Wire("host_ready").Set(bit(granted))
	w.Wire("host_call").Set(bit(asker != nil && asker.source.Fenced))
	if valid {
		w.Wire("host_data").Set(*s.word(asker.source.Data[2]))
	}
	if granted {
		w.Wire("host_result").Set(s.host.answer)
	}
}

// showLanes sets the ports to the caches, once the queue has ended the cycle.
func (w *waves) showLanes() {
	set := func(name string, lane int, value uint64) { w.Wire(name).Lane(lane, len(w.s.queue.answers)).Set(value) }
	w.transfers = w.s.queue.Sent(w.transfers[:0])
	for lane, t := range w.transfers {
		set("mem_req_valid", lane, 1)
		set("mem_req_write", lane, bit(t.Write))
		set("mem_req_addr", lane, uint64(t.Address))
		set("mem_req_size", lane, uint64(bits.TrailingZeros8(t.Size)))
		set("mem_req_data", lane, t.Data*bit(t.Write))
		set("mem_req_tag", lane, uint64(t.Tag))
	}
	w.transfers = w.s.queue.Replied(w.transfers[:0])
	for lane, t := range w.transfers {
		set("mem_ans_valid", lane, 1)
		set("mem_ans_tag", lane, uint64(t.Tag))
		set("mem_ans_data", lane, t.Data*bit(!t.Write))
	}
}
