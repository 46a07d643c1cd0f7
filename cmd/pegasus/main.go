// Command pegasus compiles C to dataflow hardware, and runs it.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"pegasus/internal/driver"
)

// toolFailed is the exit status of the tool's own failures. Any other is the program's.
const toolFailed = 125

func main() { os.Exit(execute()) }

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
	err := rootCommand(&status).ExecuteContext(ctx)
	switch {
	case err == nil:
		return status
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "pegasus: interrupted")
	default:
		fmt.Fprintln(os.Stderr, "pegasus:", err)
	}
	return toolFailed
}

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
			"  pegasus graph dot.c --top kernel -o dot.dot",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath())
	})
	root.AddCommand(runCommand(status), buildCommand(), graphCommand(), compareCommand(), explainCommand(), synthCommand())
	return root
}
