package profile

import (
	"sort"
	"strings"

	"pegasus/internal/machine"
	"pegasus/internal/memsys"
	"pegasus/internal/record"
	"pegasus/internal/ssa"
)

// objects follows the memory that the calls use.
type objects struct {
	page   uint32
	call   *record.Call
	arrays map[string]*Array
	// Lines and pages are summed over the calls, which each start cold, and are the most of any one call.
	lines, pages footprint
	// What the calls showed of the arguments, by index: it pointed into the object of another; the objects that it pointed into.
	shared  map[int]bool
	targets map[target]bool
}

type footprint struct{ sum, most uint64 }

func (f *footprint) add(count int) { f.sum, f.most = f.sum+uint64(count), max(f.most, uint64(count)) }

type target struct {
	arg    int
	object string
}

func newObjects(m machine.Machine) *objects {
	return &objects{page: uint32(m.TLB.Page), arrays: map[string]*Array{}, shared: map[int]bool{}, targets: map[target]bool{}}
}

func (o *objects) begin(call *record.Call) {
	o.call = call
	pages := 0
	for i, line := range call.Before {
		if i == 0 || line.Address/o.page != call.Before[i-1].Address/o.page {
			pages++
		}
	}
	o.lines.add(len(call.Before))
	o.pages.add(pages)
	for i, arg := range call.Args {
		object := o.find(arg)
		if object == nil {
			continue
		}
		o.targets[target{i, nameOf(object)}] = true
		for j, other := range call.Args[:i] {
			if o.find(other) == object {
				o.shared[i], o.shared[j] = true, true
			}
		}
	}
}

// find returns the object of this call that an address lies in or just past, or nil.
func (o *objects) find(address uint64) *record.Object {
	all := o.call.Objects
	i := sort.Search(len(all), func(i int) bool { return uint64(all[i].Address) > address }) - 1
	if i < 0 || address > uint64(all[i].Address)+uint64(all[i].Size) {
		return nil
	}
	return &all[i]
}

func nameOf(o *record.Object) string { return strings.Trim(o.Name, "'") }

func (o *objects) at(address uint32) *Array {
	name := "other memory"
	if object := o.find(uint64(address)); object != nil {
		name = nameOf(object)
	} else if address >= ssa.ScratchBase {
		name = "the circuit's locals"
	}
	if o.arrays[name] == nil {
		o.arrays[name] = &Array{Name: name}
	}
	return o.arrays[name]
}

func (o *objects) miss(level memsys.Level, address uint32) {
	switch a := o.at(address); level {
	case memsys.TLB:
		a.TLBMisses++
	case memsys.L1:
		a.L1Misses++
	case memsys.L2:
		a.L2Misses++
	case memsys.Hit:
	}
}
