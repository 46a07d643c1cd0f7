package bench

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Simulator is a program that runs Verilog.
type Simulator uint8

// The simulators.
const (
	Icarus Simulator = iota
	Verilator
)

// recipe says how to use a simulator from the design's folder. The bench's README shows the same commands.
type recipe struct {
	Build, Run string
	needs      []string
	packages   string // Debian's
}

var recipes = [...]recipe{
	Icarus: {
		Build:    "iverilog -g2005 -s pegasus_tb -o tb/bench.vvp ./*.v tb/*.v",
		Run:      "vvp -n tb/bench.vvp",
		needs:    []string{"iverilog", "vvp"},
		packages: "iverilog",
	},
	Verilator: {
		Build: "verilator --cc --exe --build -j 0 -O3 --x-initial 0 -Wno-fatal -Wno-lint -Wno-style" +
			" --output-split 100000 --output-split-cfuncs 500 -MAKEFLAGS OPT_FAST=-O1 -MAKEFLAGS OPT_GLOBAL=-O1" +
			" --top-module pegasus_tb --Mdir obj_dir ./*.v tb/*.v tb/clock.cpp",
		Run:      "obj_dir/Vpegasus_tb",
		needs:    []string{"verilator", "make"},
		packages: "verilator make g++",
	},
}

func (r recipe) installed() error {
	for _, program := range r.needs {
		if _, err := exec.LookPath(program); err != nil {
			return fmt.Errorf("%s is not installed; install it (on Debian: apt install %s), or use --engine go",
				program, r.packages)
		}
	}
	return nil
}

// expand splits a command into words, and matches its patterns against the names of the files.
func expand(command string, names []string) []string {
	var words []string
	for _, word := range strings.Fields(command) {
		if !strings.Contains(word, "*") {
			words = append(words, word)
			continue
		}
		for _, name := range names {
			if matched, _ := filepath.Match(word, name); matched {
				words = append(words, name)
			}
		}
	}
	return words
}

// execute runs a program in dir. If it fails, the error holds the start of what it complained of.
func execute(ctx context.Context, dir string, words []string) error {
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	cmd.WaitDelay = time.Second // the compilers that it started may outlive it
	err := cmd.Run()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("%s failed (%w):\n%.2000s", words[0], err, strings.TrimSpace(complaints.String()))
	}
	return nil
}
