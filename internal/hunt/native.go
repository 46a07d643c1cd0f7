package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// behaviour is all that can be seen of a run.
type behaviour struct {
	stdout string
	status int
}

// tooLong is the status of a program that meter stops.
const tooLong = 99

// meter counts iterations and jumps, so that which programs are discarded does not depend on the machine.
const meter = `void _Exit(int);
static int fuel = 20000;
#define for(...) for (__VA_ARGS__) if (!fuel--) _Exit(%[1]d); else
#define goto if (!fuel--) _Exit(%[1]d); else goto
`

// runNatively builds all the programs into one, and notes the behaviour of each that ends soon. Clang builds it sooner than gcc.
func runNatively(ctx context.Context, scratch string, trials []*trial) error {
	trials = slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return t.text == "" })
	if err := os.WriteFile(filepath.Join(scratch, "all.c"), []byte(join(trials)), 0o666); err != nil {
		return err
	}
	if _, err := output(ctx, scratch, "clang", "-w", "-ffp-contract=off", "-I"+csmithHeaders, "-o", "all", "all.c"); err != nil {
		return err
	}
	for i, t := range trials {
		seen, err := observe(ctx, filepath.Join(scratch, "all"), fmt.Sprint(i))
		if err != nil {
			return err
		}
		if !t.family.endless || seen.status != tooLong {
			t.native = &seen
		}
	}
	return nil
}

func observe(ctx context.Context, binary string, args ...string) (behaviour, error) {
	cmd := exec.CommandContext(ctx, binary, args...)
	stdout, err := cmd.Output()
	if exit := (*exec.ExitError)(nil); err != nil && !errors.As(err, &exit) {
		return behaviour{}, err
	}
	return behaviour{string(stdout), cmd.ProcessState.ExitCode()}, nil
}

// observeText builds and runs the LLVM text that Pegasus was given. It differs from the C where clang's passes have a fault.
func (t *trial) observeText(ctx context.Context) (behaviour, error) {
	dir := filepath.Dir(t.file)
	if _, err := output(ctx, dir, t.setting.clang, "-w", "-o", "text", t.file); err != nil {
		return behaviour{}, err
	}
	return observe(ctx, filepath.Join(dir, "text"))
}

// join returns one C program that runs the one whose index is its argument. Macros keep their names apart.
func join(trials []*trial) string {
	var headers, programs, mains strings.Builder
	for i, t := range trials {
		var body strings.Builder
		names := []string{"main"}
		for line := range strings.Lines(t.text) {
			if strings.HasPrefix(line, "#include") || strings.HasPrefix(line, "#define") {
				if !strings.Contains(headers.String(), line) {
					headers.WriteString(line)
				}
				continue
			}
			body.WriteString(line)
			names = append(names, declared(line)...)
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			fmt.Fprintf(&programs, "#define %s %[1]s_of_%d\n", name, i)
			fmt.Fprintf(&body, "#undef %s\n", name)
		}
		programs.WriteString(body.String())
		fmt.Fprintf(&mains, "main_of_%d, ", i)
	}
	if len(trials) > 0 && trials[0].family.endless {
		fmt.Fprintf(&headers, meter, tooLong)
	}
	return fmt.Sprintf("%s%sint atoi(const char *), (*mains[])(void) = {%s};\n"+
		"int main(int argc, char **argv) { return mains[atoi(argv[1])](); }\n", &headers, &programs, &mains)
}

var (
	declarator = regexp.MustCompile(`\b([A-Za-z]\w*)(?:[\[(;,]| [={])`)
	borrowed   = regexp.MustCompile(`^((sn)?printf|char|mem(cpy|move|set)|va_\w+|\w+_t|int|struct|sizeof|aligned|may_alias)$`)
)

// declared returns at least the names that a line declares at file scope. Both generators indent all other lines.
func declared(line string) (names []string) {
	if strings.ContainsAny(line[:1], " /#") {
		return nil
	}
	for _, m := range declarator.FindAllStringSubmatch(line, -1) {
		if !borrowed.MatchString(m[1]) {
			names = append(names, m[1])
		}
	}
	return names
}
