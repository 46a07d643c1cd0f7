package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A form is the flags with which clang makes the LLVM text that Pegasus is given.
type form string

const (
	// asC gives Pegasus the C file itself.
	asC form = ""
	// bare is much what Pegasus makes of a C file, but without debugging information, which is costly to read.
	bare form = "-O1 -Xclang -disable-llvm-passes -Xclang -disable-lifetime-markers -fopenmp-simd -funroll-loops -fno-strict-aliasing"
)

func (f form) optimizes() bool {
	return f != asC && f != bare && !strings.HasPrefix(string(f), "-O0")
}

func (f form) flags() []string {
	return append(strings.Fields(string(f)), "-w", "-ffp-contract=off", "-I"+csmithHeaders, "-S", "-emit-llvm")
}

// clangs returns the versions that are installed, of those that read and write LLVM text differently.
var clangs = sync.OnceValue(func() []string {
	found := slices.DeleteFunc([]string{"clang-14", "clang-19", "clang-22"}, func(name string) bool {
		_, err := exec.LookPath(name)
		return err != nil
	})
	if len(found) == 0 {
		return []string{"clang"}
	}
	return found
})

var quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// translate writes the file that Pegasus is given for each trial that ran natively. All have the same clang and form.
func translate(ctx context.Context, scratch string, trials []*trial) error {
	how := trials[0].setting
	var files []string
	for _, t := range trials {
		if t.native == nil {
			continue
		}
		if err := os.WriteFile(t.file, []byte(t.text), 0o666); err != nil {
			return err
		}
		if how.form != asC {
			files, t.file = append(files, t.name()+".c"), strings.TrimSuffix(t.file, ".c")+".ll"
		}
	}
	if len(files) == 0 {
		return nil
	}
	// The driver would start a compiler for each file. Given no -o, that compiler takes any number itself.
	plan, err := output(ctx, scratch, how.clang, append(how.form.flags(), "-###", files[0])...)
	if err != nil {
		return err
	}
	var command []string
	for _, word := range quoted.FindAllString(plan, -1) {
		if word, err = strconv.Unquote(word); err != nil {
			return fmt.Errorf("reading %s -###: %w", how.clang, err)
		}
		if word == "-o" {
			break
		}
		command = append(command, word)
	}
	_, err = output(ctx, scratch, command[0], append(command[1:], files...)...)
	return err
}
