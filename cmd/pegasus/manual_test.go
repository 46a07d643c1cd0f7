package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "write what each example prints into its page, where that differs")

const repository = "../.."

// TestManual runs the examples of the README and of docs/. Each page has a folder to itself, in which it sees those of
// the repository. docs/examples.md gives the rules.
func TestManual(t *testing.T) {
	pages, err := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	must(t, err)
	for _, path := range append(pages, filepath.Join(repository, "README.md")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			must(t, err)
			mended, faults := checkPage(t, string(text), *update)
			for _, fault := range faults {
				t.Error(fault)
			}
			if mended != string(text) {
				must(t, os.WriteFile(path, []byte(mended), 0o666))
			}
		})
	}
}

func TestStaleExamplesFail(t *testing.T) {
	const run = "pegasus run testdata/squares.ll --top kernel"
	for page, want := range map[string]string{
		"    $ " + run + "\n    sum 328350, last 9801\n    kernel: 1 call in ... cycles...\n    ...\n": "",
		"    $ cat a.txt\n    one\n\n    two\n    $ tail -1 a.txt\n    two\n":                          "",
		"<!-- not run: slow -->\n\n    $ pegasus synth testdata/gone.c\n    stale\n":                   "",
		"    $ " + run + "\n    sum 0\n    ...\n":                                                      "line 1: the output differs",
		"```\n$ " + run + " \\\n    2>/dev/null\nsum 0\n```\n":                                         "line 2: the output differs",
		"text\n\n    pegasus run testdata/gone.c\n":                                                    "gone.c: cannot read it",
		"    go run ./cmd/pegasus run testdata/squares.ll --top gone\n":                                "no function is called",
		"    pegasus run elsewhere.c --gone\n":                                                         "has no flag --gone",
		"    pegasus gone FILE...\n":                                                                   "unknown command",
		"    pegasus run FILE... [--gone N]\n":                                                         "has no flag --gone",
		"    go test ./pssa -fuzz FuzzGone\n":                                                          "no test of ./pssa matches FuzzGone",
		"    scripts/gone\n":                                                                           "no such file",
	} {
		_, faults := checkPage(t, page, false)
		if got := fmt.Sprint(faults); (want == "") != (len(faults) == 0) || !strings.Contains(got, want) {
			t.Errorf("%s\ngot %s, want %q", page, got, want)
		}
	}
	mended, _ := checkPage(t, "    $ echo a; echo b\n    c\n    $ echo d\n    e\n\ntext\n", true)
	if want := "    $ echo a; echo b\n    a\n    b\n    $ echo d\n    d\n\ntext\n"; mended != want {
		t.Errorf("-update gives %q", mended)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// checkPage returns the faults of a page's examples. With mend, an output that differs is replaced instead.
func checkPage(t *testing.T, page string, mend bool) (mended string, faults []error) {
	dir, lines, grown := folderOfExamples(t), strings.Split(page, "\n"), 0
	for _, e := range findExamples(lines) {
		output, err := e.check(dir)
		switch {
		case err != nil:
			faults = append(faults, fmt.Errorf("line %d: %s: %w", e.line, e.command, err))
		case output == nil || e.shows(output):
		case mend:
			from := e.shownAt + grown
			lines = slices.Replace(lines, from, from+len(e.shown), e.indented(output)...)
			grown += len(output) - len(e.shown)
		default:
			faults = append(faults, fmt.Errorf("line %d: the output differs (-page +printed); "+
				"if that is meant, run go test ./cmd/pegasus -run Manual -update\n%s", e.line, cmp.Diff(e.shown, output)))
		}
	}
	return strings.Join(lines, "\n"), faults
}

func folderOfExamples(t *testing.T) string {
	root, err := filepath.Abs(repository)
	must(t, err)
	entries, err := os.ReadDir(root)
	must(t, err)
	dir := t.TempDir()
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != "out" { // which is where a reader's own try of an example went
			must(t, os.Symlink(filepath.Join(root, entry.Name()), filepath.Join(dir, entry.Name())))
		}
	}
	return dir
}

// check runs the example, or looks it over. It returns the lines printed, if the page shows some to compare them with.
func (e example) check(dir string) ([]string, error) {
	command := strings.Replace(e.command, "go run ./cmd/pegasus ", "pegasus ", 1)
	words := strings.Fields(command)
	switch {
	case words[0] == "go":
		return nil, lookOverGo(words)
	case strings.HasPrefix(words[0], "scripts/"), strings.HasPrefix(words[0], ".ci/"):
		return nil, exists(repository, words[0])
	case e.prompted && len(words) == 2 && words[0] == "cat" && exists(dir, words[1]) != nil:
		return nil, os.WriteFile(filepath.Join(dir, words[1]), []byte(strings.Join(e.shown, "\n")+"\n"), 0o666)
	case e.exempt, !e.prompted && (words[0] != "pegasus" || !hasInput(dir, words)):
		return nil, lookOverPegasus(words)
	}
	shell := exec.Command("bash", "-c", command)
	shell.Dir = dir
	output, err := shell.CombinedOutput()
	if err != nil && !e.showsFailure() {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	if len(e.shown) == 0 {
		return nil, nil
	}
	return strings.Split(strings.TrimRight(string(output), "\n"), "\n"), nil
}

func exists(dir, name string) error {
	_, err := os.Stat(filepath.Join(dir, name))
	return err
}

// hasInput reports whether a command names a source that is in dir, or in one of its folders if it is anywhere.
func hasInput(dir string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		first, _, _ := strings.Cut(word, "/")
		return slices.Contains([]string{".c", ".ll"}, filepath.Ext(word)) && first != "" && exists(dir, first) == nil
	})
}

var longFlag = regexp.MustCompile(`^\[?--([a-z][-a-z]*)`)

// lookOverPegasus checks the names of the command and of its flags.
func lookOverPegasus(words []string) error {
	if words[0] != "pegasus" || len(words) < 2 || words[1] != strings.ToLower(words[1]) || words[1][0] == '-' {
		return nil
	}
	cmd, _, err := rootCommand(new(int)).Find(words[1:2])
	if err != nil {
		return err
	}
	cmd.InitDefaultHelpFlag()
	for _, word := range words {
		if slices.Contains([]string{"--", "#", "|", "&&"}, word) {
			break
		}
		if name := longFlag.FindStringSubmatch(word); name != nil && cmd.Flags().Lookup(name[1]) == nil {
			return fmt.Errorf("%s has no flag --%s", cmd.Name(), name[1])
		}
	}
	return nil
}

var testName = regexp.MustCompile(`(?m)^func ((?:Test|Fuzz|Benchmark)\w+)`)

// lookOverGo checks that a go command's package is there, and has the tests that it asks for.
func lookOverGo(words []string) error {
	i := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "./") })
	if i < 0 || strings.HasSuffix(words[i], "...") {
		return nil
	}
	folder := words[i]
	files, _ := filepath.Glob(filepath.Join(repository, folder, "*_test.go")) // a bad pattern is no folder either
	var names []string
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		for _, match := range testName.FindAllSubmatch(text, -1) {
			names = append(names, string(match[1]))
		}
	}
	for i, word := range words[1:] {
		asked, _, _ := strings.Cut(strings.Trim(word, `'"`), "/")
		if !slices.Contains([]string{"-run", "-fuzz", "-bench"}, words[i]) || asked == "^$" || asked == "-" {
			continue
		}
		if pattern, err := regexp.Compile(asked); err != nil || !slices.ContainsFunc(names, pattern.MatchString) {
			return fmt.Errorf("no test of %s matches %s", folder, asked)
		}
	}
	return exists(repository, folder)
}
