package main

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

// output runs a tool in a folder, and returns what it prints.
func output(ctx context.Context, dir, tool string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Dir = dir
	text, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w (scripts/test installs the tools)\n%s", tool, strings.Join(args, " "), err, text)
	}
	return string(text), nil
}
