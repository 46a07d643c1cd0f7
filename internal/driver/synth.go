package driver

import (
	"context"
	"strings"

	"pegasus/internal/source"
	"pegasus/internal/synth"
	"pegasus/verilog"
)

// Synthesize maps the design with Yosys, and returns its area and its longest path.
func (c *Circuit) Synthesize(ctx context.Context) (synth.Report, error) {
	d := c.design()
	return synth.Run(ctx, synth.Design{Top: strings.Trim(d.Module, `\ `), Files: d.Files,
		Line: func(name string) source.Pos { return verilog.Line(c.netlist, name) }})
}
