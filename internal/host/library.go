package host

import (
	"errors"

	"pegasus/internal/host/libc"
	"pegasus/internal/host/memory"
	"pegasus/internal/source"
	"pegasus/internal/ssa"
)

// builtin stands for a function that no input defines. It takes m.passing and leaves its results there.
type builtin func(m *machine)

func findBuiltin(f *ssa.Func) builtin {
	if run := findIntrinsic(f.Name); run != nil {
		return func(m *machine) { m.passing = append(m.passing[:0], register{bits: run(m, m.arguments())}) }
	}
	function, ok := libc.Lookup(f.Name)
	if !ok {
		return func(m *machine) {
			fail(m.site.pos, "'%s' is called, but no input defines it and it is not in the C library here; "+
				"add the file that defines it", f.Name)
		}
	}
	givesPointer := len(f.Results) == 1 && f.Results[0].Class == ssa.Pointer
	return func(m *machine) {
		if len(m.passing) < function.Arity {
			fail(m.site.pos, "'%s' takes %d arguments, and is given %d", f.Name, function.Arity, len(m.passing))
		}
		var result register
		if givesPointer && len(m.passing) > 0 {
			result.origin = m.passing[0].origin // as for fgets
		}
		result.bits = function.Run(m.library, m.arguments())
		m.passing = append(m.passing[:0], result)
	}
}

func (m *machine) arguments() []uint64 {
	m.words = m.words[:0]
	for i := range m.passing {
		m.words = append(m.words, m.passing[i].bits)
	}
	return m.words
}

// services is the machine as the library sees it. Faults lie at the library call in progress.
type services struct{ *machine }

func (s services) find(address, size uint64, write bool) *memory.Object {
	o, err := s.space.Find(memory.Access{Root: address, Address: address, Size: size, Write: write})
	failOn(s.site.pos, err)
	s.budget.charge(size)
	return o
}

func (s services) Read(address, size uint64) []byte {
	if size == 0 {
		return nil
	}
	s.find(address, size, false)
	if s.trace.active {
		s.trace.read(nil, address, size)
	}
	return s.space.Bytes[address : address+size]
}

func (s services) Write(address, size uint64) []byte {
	if size == 0 {
		return nil
	}
	s.find(address, size, true)
	if s.trace.active {
		s.trace.write(nil, address, size)
	}
	return s.space.Bytes[address : address+size]
}

func (s services) Move(to, from, size uint64) {
	if size == 0 {
		return
	}
	s.find(from, size, false)
	s.find(to, size, true)
	if s.trace.active {
		s.trace.copy(nil, nil, to, from, size)
	}
	copy(s.space.Bytes[to:to+size], s.space.Bytes[from:])
}

func (s services) Rest(address uint64) []byte {
	o := s.find(address, 1, false)
	return s.space.Bytes[address : o.Base+o.Size]
}

func (s services) Allocate(name string, size uint64) uint64 {
	address := s.space.Allocate(name, size, 16)
	if address == 0 {
		fail(s.site.pos, "the C library has no room left for %s", name)
	}
	return address
}

func (s services) Processor() ssa.Processor { return s.processor }
func (s services) Exit(status int)          { panic(stop{status: status}) }
func (s services) Fail(cause error)         { failOn(s.site.pos, cause) }

// callerPos is where the program called the library function that is running.
func (m *machine) callerPos() *source.Pos {
	if m.site.pos == source.Library {
		return &m.libraryEntry.pos
	}
	return &m.site.pos
}

// blameCaller moves a fault inside the library to the program's call.
func (m *machine) blameCaller(err error) error {
	if fault := (*source.Error)(nil); errors.As(err, &fault) && fault.Pos == source.Library {
		fault.Pos = m.libraryEntry.pos
	}
	return err
}

func noteAllocated(m *machine, args []uint64) uint64 {
	const beyondAnyComputer = 1 << 40 // such a request fails natively too
	if address, bytes := args[0], args[1]; address != 0 {
		m.space.Allocated(m.callerPos(), address, bytes)
	} else if bytes < beyondAnyComputer {
		m.warn(*m.callerPos(), "this request for %d bytes gives NULL, since the heap holds only %d MiB", bytes, memory.HeapSize>>20)
	}
	return 0
}

func noteBlock(m *machine, args []uint64) uint64 {
	m.block(args[0])
	return 0
}

func noteFreed(m *machine, args []uint64) uint64 {
	o := m.block(args[0])
	if m.trace.active {
		m.trace.forget(o.Base, o.Size) // so the circuit may drop the last stores
	}
	o.Free(m.callerPos())
	return 0
}

func (m *machine) block(address uint64) *memory.Object {
	o, err := m.space.Block(address)
	failOn(m.site.pos, err)
	return o
}

// runExitHandlers calls what atexit was given, unless the run has failed, and returns how it ends then.
func (m *machine) runExitHandlers(site *callSite, end stop) stop {
	if end.err != nil {
		return end
	}
	return catch(func() {
		for address := range m.library.ExitHandlers {
			m.passing = m.passing[:0]
			m.call(site, m.functionAt(site, address))
		}
		panic(end)
	})
}
