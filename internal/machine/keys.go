package machine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pegasus/internal/size"
)

// LineSize is the size in bytes of a line of either cache.
const LineSize = 64

// parameter is one key of a Machine. The bounds keep the models small enough to build and run.
type parameter struct {
	key         string
	value       *int
	least, most int
}

func (m *Machine) parameters() []parameter {
	const cycles, bytes = 100_000, 64 << 20
	return []parameter{
		{"lsq.entries", &m.LSQ.Entries, 2, 1024},
		{"lsq.ports", &m.LSQ.Ports, 1, 16},
		{"tlb.entries", &m.TLB.Entries, 1, 4096},
		{"tlb.page", &m.TLB.Page, LineSize, 1 << 30},
		{"tlb.miss", &m.TLB.Miss, 0, cycles},
		{"l1.size", &m.L1.Size, LineSize, bytes},
		{"l1.ways", &m.L1.Ways, 1, 1024},
		{"l1.latency", &m.L1.Latency, 1, cycles},
		{"l1.misses", &m.L1.Misses, 1, 1024},
		{"l2.size", &m.L2.Size, LineSize, bytes},
		{"l2.ways", &m.L2.Ways, 1, 1024},
		{"l2.latency", &m.L2.Latency, 0, cycles},
		{"l2.interval", &m.L2.Interval, 0, cycles},
		{"dram.latency", &m.DRAM.Latency, 0, cycles},
		{"dram.interval", &m.DRAM.Interval, 0, cycles},
		{"chip.ram", &m.Chip.RAM, 0, bytes},
	}
}

// sizeKeys are in bytes, so Set takes 8K for 8192.
var sizeKeys = []string{"tlb.page", "l1.size", "l2.size", "chip.ram"}

// Keys returns the name of every parameter, as Set takes it.
func Keys() []string {
	var keys []string
	for _, p := range new(Machine).parameters() {
		keys = append(keys, p.key)
	}
	return keys
}

// Set changes one parameter, given as KEY=VALUE. It checks that value alone: call Validate after
// the last change, since a size and its ways must fit each other.
func (m *Machine) Set(assignment string) error {
	key, text, found := strings.Cut(assignment, "=")
	if !found {
		return fmt.Errorf("%q is not KEY=VALUE; write, for example, lsq.entries=16", assignment)
	}
	p, err := m.parameter(strings.TrimSpace(key))
	if err != nil {
		return err
	}
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if bytes := size.Bytes(0); err != nil && slices.Contains(sizeKeys, p.key) {
		err = bytes.Set(text)
		value = int(bytes)
	}
	if err != nil {
		return p.refuse(strconv.Quote(text))
	}
	return p.set(value)
}

func (m *Machine) parameter(key string) (parameter, error) {
	all := m.parameters()
	i := slices.IndexFunc(all, func(p parameter) bool { return p.key == key })
	if i < 0 {
		return parameter{}, unknownKey(key)
	}
	return all[i], nil
}

func unknownKey(key string) error {
	return fmt.Errorf("unknown machine key %q; the keys are %s", key, strings.Join(Keys(), ", "))
}

func (p parameter) set(value int) error {
	if err := p.check(value); err != nil {
		return err
	}
	*p.value = value
	return nil
}

func (p parameter) check(value int) error {
	if value < p.least || value > p.most {
		return p.refuse(strconv.Itoa(value))
	}
	return nil
}

func (p parameter) refuse(value string) error {
	return fmt.Errorf("%s must be a whole number from %d to %d, not %s", p.key, p.least, p.most, value)
}

// Validate reports the first parameter that is out of range or does not fit another.
func (m Machine) Validate() error {
	for _, p := range m.parameters() {
		if err := p.check(*p.value); err != nil {
			return err
		}
	}
	if page := m.TLB.Page; page&(page-1) != 0 {
		return fmt.Errorf("tlb.page must be a power of two, not %d", page)
	}
	if err := wholeSets("l1", m.L1.Size, m.L1.Ways); err != nil {
		return err
	}
	return wholeSets("l2", m.L2.Size, m.L2.Ways)
}

func wholeSets(cache string, size, ways int) error {
	if set := ways * LineSize; size%set != 0 {
		return fmt.Errorf("%[1]s.size must be a multiple of %[2]d (%[1]s.ways lines of %[3]d bytes), not %[4]d",
			cache, set, LineSize, size)
	}
	return nil
}
