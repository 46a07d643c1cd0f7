package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"pegasus": main}) }

// The scripts see the project's testdata as $DATA, and a folder that holds only pegasus as $PEGASUS_DIR.
func TestScripts(t *testing.T) {
	data, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "refuses": refuses, "interrupts": interrupts},
		Setup: func(env *testscript.Env) error {
			self, err := exec.LookPath("pegasus")
			env.Setenv("PEGASUS_DIR", filepath.Dir(self))
			env.Setenv("DATA", data)
			return err
		},
	})
}

// exits STATUS ARG... runs pegasus, which must exit with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status, err := 0, ts.Exec("pegasus", args[1:]...)
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", status, args[0])
	}
}

// refuses PATTERN ARG... runs pegasus, which must fail with a matching message of its own.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	exits(ts, false, append([]string{strconv.Itoa(toolFailed)}, args[1:]...))
	message := ts.ReadFile("stderr")
	if !regexp.MustCompile("^pegasus: .*"+args[0]).MatchString(message) || strings.Contains(message, "internal error") {
		ts.Fatalf("the message does not match %s", args[0])
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	root := rootCommand(new(int))
	for _, cmd := range append(root.Commands(), root) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()+" ") {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
	}
}
