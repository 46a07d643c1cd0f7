// Package synth maps a design to Xilinx 7-series cells with Yosys, and reads back its area and its longest path.
package synth

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pegasus/internal/bench"
	"pegasus/internal/source"
)

// Design is Verilog to be mapped.
type Design struct {
	Top   string // the top module's name, not escaped
	Files []bench.File
	// Line returns the source line of a wire or an instance of the top module, if it has one.
	Line func(name string) source.Pos
}

// script fails on a combinational loop or a wire with two drivers. The cells are read again before
// sta, which would otherwise see no path through LUT RAM.
const script = "hierarchy -check -top %[1]s; proc; flatten; check -assert; " +
	"synth_xilinx -flatten -abc9 -noiopad -noclkbuf -top %[1]s; " +
	"delete =A:blackbox =A:whitebox; read_verilog -lib -specify +/xilinx/cells_sim.v; " +
	"tee -q -o " + timingFile + " sta; tee -q -o " + cellsFile + " stat"

const timingFile, cellsFile = "timing.txt", "cells.txt"

// Run runs Yosys, which takes from ten seconds to many minutes.
func Run(ctx context.Context, d Design) (Report, error) {
	dir, err := os.MkdirTemp("", "pegasus-synth-")
	if err != nil {
		return Report{}, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it is a temporary folder
	if err := yosys(ctx, dir, d); err != nil {
		return Report{}, err
	}
	timing, timingErr := os.ReadFile(filepath.Join(dir, timingFile))
	cells, cellsErr := os.ReadFile(filepath.Join(dir, cellsFile))
	if err := errors.Join(timingErr, cellsErr); err != nil {
		return Report{}, err
	}
	return parse(d, string(timing), string(cells))
}

func yosys(ctx context.Context, dir string, d Design) error {
	cmd := exec.CommandContext(ctx, "yosys", "-qq", "-p", fmt.Sprintf(script, d.Top))
	cmd.Dir, cmd.WaitDelay = dir, time.Second  // the ABC that it started may outlive it
	cmd.Env = append(os.Environ(), "TMPDIR=.") // Yosys does not quote that path for ABC
	for _, f := range verilogFiles(d.Files) {
		cmd.Args = append(cmd.Args, f.Name)
		if err := os.WriteFile(filepath.Join(dir, f.Name), []byte(f.Text), 0o666); err != nil {
			return err
		}
	}
	complaints, err := cmd.CombinedOutput()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return errors.New("synth needs Yosys, and there is no yosys on the PATH; on Debian or Ubuntu, install it with: apt install yosys")
	case err != nil:
		return fmt.Errorf("yosys failed (%w):\n%.2000s", err, strings.TrimSpace(string(complaints)))
	}
	return nil
}

// verilogFiles returns them as a shell lists *.v, since their order changes what Yosys makes of them.
func verilogFiles(files []bench.File) []bench.File {
	files = slices.DeleteFunc(slices.Clone(files), func(f bench.File) bool { return filepath.Ext(f.Name) != ".v" })
	slices.SortFunc(files, func(a, b bench.File) int { return strings.Compare(a.Name, b.Name) })
	return files
}
