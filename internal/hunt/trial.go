package main

import (
	"context"
	"fmt"
	"strings"

	"pegasus/frontend"
	"pegasus/internal/driver"
)

const (
	maxCycles = 20_000_000
	// Icarus gets circuits that do something, and that it runs in about a second.
	fewestNodes, mostNodes = 30, 400
	mostNodeCycles         = 300_000
)

// A trial is one program under one setting.
type trial struct {
	family  *family
	seed    uint64
	text    string
	setting setting
	file    string     // what Pegasus is given
	native  *behaviour // nil if the program is discarded

	mistranslated bool // clang's passes changed what the program does, and Pegasus does as their text does natively
}

func (t *trial) name() string { return fmt.Sprint(t.family.name, "-", t.seed) }

// recipe returns the commands that repeat the trial, as C comments.
func (t *trial) recipe() string {
	s := t.setting
	if s.form == asC {
		return fmt.Sprintf("// pegasus run %s.c --clang %s -I%s %s\n", t.name(), s.clang, csmithHeaders, s.flags)
	}
	return fmt.Sprintf("// %s %s %s.c\n// pegasus run %[3]s.ll %s\n", s.clang, strings.Join(s.form.flags(), " "), t.name(), s.flags)
}

// compare fails unless the program behaves as the native one. If asked, and if the circuit is small, Icarus must agree too.
func (t *trial) compare(ctx context.Context, cosimulate bool) (result outcome, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			result, err = failed, fmt.Errorf("panic: %v", fault)
		}
	}()
	s := t.setting
	program, err := driver.Load([]string{t.file}, frontend.Options{Clang: s.clang, Includes: []string{csmithHeaders}, Top: s.top})
	if err != nil {
		return failed, err
	}
	circuit, err := program.Compile(s.options)
	if err != nil {
		return failed, err
	}
	model, err := t.run(ctx, circuit, driver.Go)
	if err != nil {
		return failed, err
	}
	if nodes := model.Static.Nodes; !cosimulate || nodes < fewestNodes || nodes > mostNodes || uint64(nodes)*model.Cycles > mostNodeCycles {
		return agreed, nil
	}
	verilog, err := t.run(ctx, circuit, driver.Icarus)
	if err != nil {
		return failed, fmt.Errorf("--engine icarus: %w", err)
	}
	if verilog.Engine = model.Engine; verilog.Summary() != model.Summary() {
		return failed, fmt.Errorf("the simulator counts\n%sbut Icarus\n%s", model.Summary(), verilog.Summary())
	}
	return cosimulated, nil
}

func (t *trial) run(ctx context.Context, c *driver.Circuit, engine driver.Engine) (driver.Report, error) {
	var stdout strings.Builder
	report, err := c.Run(ctx, driver.RunOptions{Engine: engine, MaxCycles: maxCycles, Stdout: &stdout})
	got := behaviour{stdout.String(), report.Status}
	if err != nil || got == *t.native {
		return report, err
	}
	if t.setting.form.optimizes() {
		text, err := t.observeText(ctx)
		if t.mistranslated = got == text; err != nil || t.mistranslated {
			return report, err
		}
	}
	return report, fmt.Errorf("exits %d after\n%sbut natively %d after\n%s", got.status, got.stdout, t.native.status, t.native.stdout)
}
