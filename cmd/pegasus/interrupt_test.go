package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"

	"github.com/rogpeppe/go-internal/testscript"
)

// interrupts ARG... runs pegasus on an input that never comes, and presses Ctrl-C after its first line on standard error.
func interrupts(ts *testscript.TestScript, _ bool, args []string) {
	cmd := exec.Command("pegasus", args...)
	cmd.Dir = ts.MkAbs(".")
	_, err := cmd.StdinPipe()
	ts.Check(err)
	pipe, err := cmd.StderrPipe()
	ts.Check(err)
	stderr := io.TeeReader(pipe, ts.Stderr())
	ts.Check(cmd.Start())
	_, err = bufio.NewReader(stderr).ReadString('\n')
	ts.Check(err)
	ts.Check(cmd.Process.Signal(os.Interrupt))
	_, err = io.Copy(io.Discard, stderr)
	ts.Check(err)
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != toolFailed {
		ts.Fatalf("pegasus ended with %v, want status %d", err, toolFailed)
	}
}
