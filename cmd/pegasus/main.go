// Command pegasus compiles C to dataflow hardware, and runs it.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"pegasus/internal/driver"
	"pegasus/internal/output"
	"pegasus/internal/progress"
)

// toolFailed is the exit status of the tool's own failures. Any other is the program's.
const toolFailed = 125

// version is set by go build -ldflags '-X main.version=1.2.3'.
var version string

// describeVersion falls back on the module's version, which the go command derives from the commit.
func describeVersion() string {
	if info, found := debug.ReadBuildInfo(); found && version == "" {
		return info.Main.Version
	}
	return version
}

func main() {
	// The ballast is never touched, so it takes no memory. It keeps the collector idle until the heap is as large again.
	ballast := make([]byte, 64<<20)
	status := execute()
	runtime.KeepAlive(ballast)
	os.Exit(status)
}

func execute() (status int) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends even a step that does not look at ctx
	defer func() {
		if fault := recover(); fault != nil {
			reportPanic(fault)
			status = toolFailed
		}
	}()
	err := executeWithProgress(ctx, rootCommand(&status))
	switch {
	case err == nil:
		return status
	case ctx.Err() != nil:
		if unwritten := (*output.Error)(nil); errors.As(err, &unwritten) {
			fmt.Fprintln(os.Stderr, "pegasus:", unwritten)
		}
		fmt.Fprintln(os.Stderr, "pegasus: interrupted")
	default:
		fmt.Fprintln(os.Stderr, "pegasus:", err)
	}
	return toolFailed
}

// executeWithProgress shows how far the command has come, if standard error is a terminal.
func executeWithProgress(ctx context.Context, root *cobra.Command) error {
	if !isTerminal(os.Stderr) {
		return root.ExecuteContext(ctx)
	}
	display := progress.Start(os.Stderr)
	defer display.Stop()
	root.SetErr(display.Writer(os.Stderr))
	if isTerminal(os.Stdout) {
		root.SetOut(display.Writer(os.Stdout))
	}
	if isTerminal(os.Stdin) {
		root.SetIn(display.Reader(os.Stdin))
	}
	return root.ExecuteContext(progress.With(ctx, &display.Counts))
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func reportPanic(fault any) {
	fmt.Fprintf(os.Stderr, "pegasus: internal error: %v\n", fault)
	if os.Getenv("PEGASUS_TRACE") != "" {
		stack := debug.Stack()
		if elsewhere, ok := fault.(*driver.Fault); ok {
			stack = elsewhere.Stack
		}
		fmt.Fprintf(os.Stderr, "%s", stack)
		return
	}
	fmt.Fprintln(os.Stderr, "This is a fault of Pegasus. Please report it with the input, and the output under PEGASUS_TRACE=1.")
}

// rootCommand returns the command tree. A run puts the program's exit status in status.
func rootCommand(status *int) *cobra.Command {
	root := &cobra.Command{
		Use:   "pegasus",
		Short: "Compile C to dataflow hardware",
		Long: "Pegasus compiles a C function to a dataflow circuit, simulates it cycle by cycle, and writes it as Verilog.\n" +
			"A FILE is C (.c, compiled by clang) or LLVM text (.ll); several are linked.",
		Example: "  pegasus run dot.c --top kernel\n" +
			"  pegasus compare dot.c --top kernel\n" +
			"  pegasus build dot.c --top kernel -o rtl\n" +
			"  pegasus graph dot.c --top kernel -o dot.svg",
		Version:       cmp.Or(describeVersion(), "unknown"),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(runCommand(status), buildCommand(), graphCommand(), compareCommand(), explainCommand(), synthCommand(), sweepCommand())
	for _, cmd := range root.Commands() {
		addCompletions(cmd)
	}
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	examples := map[string]string{"completion": "  source <(pegasus completion bash)", "help": "  pegasus help sweep"}
	for _, cmd := range root.Commands() {
		cmd.Example = cmp.Or(cmd.Example, examples[cmd.Name()])
	}
	return root
}
