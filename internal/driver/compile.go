package driver

import (
	"slices"
	"time"

	"pegasus/frontend"
	"pegasus/hyperblock"
	"pegasus/internal/alias"
	"pegasus/internal/bench"
	"pegasus/internal/circuit"
	"pegasus/internal/kernel"
	"pegasus/internal/record"
	"pegasus/internal/ssa"
	"pegasus/pssa"
	"pegasus/verilog"
)

// Program is the linked input and the name of its top function. It may be compiled many times.
type Program struct {
	ssa     *ssa.Program
	top     string
	loading time.Duration
}

// Load reads and links the files. The top function is o.Top.
func Load(files []string, o frontend.Options) (*Program, error) {
	began := time.Now()
	linked, err := frontend.Load(files, o)
	if err != nil {
		return nil, err
	}
	return &Program{ssa: linked, top: o.Top, loading: time.Since(began)}, nil
}

// optimized is the top function once the passes have run.
type optimized struct {
	graph    *pssa.Graph
	locals   []*ssa.Global
	host     []record.HostFunction
	counts   map[string]int
	lanes    circuit.Lanes
	refusals []error // of lanes
}

func (p *Program) optimize(o Options, last string) (optimized, error) {
	if err := o.Validate(); err != nil {
		return optimized{}, err
	}
	chosen, err := schedule(o, last)
	if err != nil {
		return optimized{}, err
	}
	k, err := kernel.Extract(p.ssa, p.top, o.Kernel)
	if err != nil {
		return optimized{}, err
	}
	g := pssa.Build(k.Func, hyperblock.Form(k.Func), alias.Analyze(p.ssa, k, o.DistinctArgs).Of)
	s := runPasses(g, k, chosen, o)
	return optimized{graph: g, locals: k.Locals, host: k.Host, counts: s.counts, lanes: s.banking, refusals: s.unrolled.Refusals}, nil
}

// Graph returns the top function as the named pass leaves it, or as the last one does.
func (p *Program) Graph(o Options, after string) (*pssa.Graph, error) {
	result, err := p.optimize(o, after)
	return result.graph, err
}

// Circuit is a compiled top function, with the program that calls it.
type Circuit struct {
	program  *Program
	options  Options
	graph    *pssa.Graph
	netlist  *circuit.Netlist
	locals   []*ssa.Global
	host     []record.HostFunction
	report   Report // all that is known before a run
	refusals []error
}

// Compile makes the circuit of the top function.
func (p *Program) Compile(o Options) (*Circuit, error) {
	began := time.Now()
	result, err := p.optimize(o, "")
	if err != nil {
		return nil, err
	}
	report := Report{Format: reportFormat, Top: p.top, Static: measure(result.graph), Passes: result.counts}
	shape := o.circuit()
	shape.Lanes = result.lanes
	netlist := circuit.Build(result.graph, shape)
	report.Passes[shareUnits] = netlist.UnitsSaved()
	report.Seconds.Compile = (p.loading + time.Since(began)).Seconds()
	return &Circuit{program: p, options: o, graph: result.graph, netlist: netlist, locals: result.locals, host: result.host,
		report: report, refusals: result.refusals}, nil
}

// Graph returns the graph that the circuit was built from. A profile knows its nodes by their IDs.
func (c *Circuit) Graph() *pssa.Graph { return c.graph }

// Path returns an estimate of the longest combinational path.
func (c *Circuit) Path() circuit.Path { return c.netlist.Path }

func (c *Circuit) design() bench.Design {
	d := verilog.Emit(c.netlist)
	d.Globals = slices.Concat(c.program.ssa.Globals, c.locals)
	if d.Host = c.host; d.Interface.Host {
		d.Files = append(d.Files, bench.HostTable(c.host))
	}
	return d
}
