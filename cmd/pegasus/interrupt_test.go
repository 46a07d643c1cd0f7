package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"

	"github.com/rogpeppe/go-internal/testscript"
)

// interrupts ARG... runs pegasus on an input that never comes, and presses Ctrl-C after its first line of output.
func interrupts(ts *testscript.TestScript, _ bool, args []string) {
	cmd := exec.Command("pegasus", args...)
	cmd.Dir, cmd.Stderr = ts.MkAbs("."), ts.Stderr()
	_, err := cmd.StdinPipe()
	ts.Check(err)
	stdout, err := cmd.StdoutPipe()
	ts.Check(err)
	ts.Check(cmd.Start())
	_, err = bufio.NewReader(stdout).ReadString('\n')
	ts.Check(err)
	ts.Check(cmd.Process.Signal(os.Interrupt))
	_, err = io.Copy(io.Discard, stdout)
	ts.Check(err)
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != toolFailed {
		ts.Fatalf("pegasus ended with %v, want status %d", err, toolFailed)
	}
}
