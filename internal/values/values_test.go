package values

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pegasus/internal/ssa"
)

// parse reads values for f(unsigned char n, short *a, void *p).
func parse(texts ...string) (*Call, error) {
	pointer := ssa.Type{Width: 64, Class: ssa.Pointer}
	return Parse(&ssa.Func{Name: "f",
		Params:    []*ssa.Value{{Name: "n", Type: ssa.Type{Width: 8}}, {Name: "a", Type: pointer}, {Name: "p", Type: pointer}},
		Signature: ssa.Signature{Params: []ssa.Number{{Width: 8, Unsigned: true}, {Width: 16}, {}}}}, texts)
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestFilesAsUsersSaveThem(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, text := range []string{"1 -2 3", "\ufeff1\r\n-2\r\n\r\n3\r\n", "1, -2,\n+3,\n", "# x\r01\t0xfffe # y\r3",
		"1;-2\n;\n3;", `"1","-2","3"`, "1.0 -2E+00 0.3e1", "\xff\xfe1\x00\t\x00-\x002\x00\t\x003\x00"} {
		write(t, "a=b:c d.txt", text)
		c, err := parse("1", " a = @a=b:c d.txt", "null")
		if want := []byte{1, 0, 0xfe, 0xff, 3, 0}; err != nil || !slices.Equal(c.Values[1].Array, want) {
			t.Errorf("%q: got %v, %v", text, c, err)
		}
	}
}

func TestALengthSettlesWhatCommasMean(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "pairs.csv", "1,5\n2,25\n")
	c, err := parse("1", "@pairs.csv", "f32[4]:@pairs.csv")
	if err != nil || len(c.Values[1].Array) != 8 || len(c.Values[2].Array) != 16 {
		t.Errorf("got %v, %v", c, err)
	}
}

func TestRandomKeepsItsBoundsAndRepeats(t *testing.T) {
	var runs [2][]byte
	for i := range runs {
		c, err := parse("1", "null", "i8[200]:random(-1, 1)")
		if err != nil {
			t.Fatal(err)
		}
		runs[i] = c.Values[2].Array
	}
	if seen := slices.Compact(slices.Sorted(slices.Values(runs[0]))); !slices.Equal(seen, []byte{0, 1, 0xff}) || !slices.Equal(runs[0], runs[1]) {
		t.Errorf("got %v, and then %v", runs[0], runs[1])
	}
}

func TestMistakes(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "bad.txt", "1\n2:3\n")
	write(t, "binary.txt", "1\x00")
	write(t, "error.csv", "1,#DIV/0!,3\n")
	write(t, "german.csv", "2\n1,5\t1.000,25\n")
	write(t, "french.csv", "4;1 500;6\n")
	write(t, "grouped.csv", "12\n1,500\n")
	write(t, "empty.txt", "\n")
	for texts, want := range map[string]string{
		"1 1":                      "add, for example, --arg 'p=i32[100]:random'",
		"1 1 null 4":               `"4" is one too many for f; it takes n, a, p`,
		"m=1":                      "f has no such parameter",
		"n=1 n=2":                  "given twice",
		"n= 1 null":                "--arg n: the value is empty",
		"256 1 null":               "--arg n: 256 does not fit in u8, which holds 0 to 255",
		"-1 1 null":                "does not fit",
		"1.5 1 null":               "not a whole number",
		"1 32768 null":             "--arg a: 32768 does not fit in i16",
		"1 random null":            "give its length",
		"1 [4]:rnd null":           "an array is",
		"1 [4]:random(3) null":     "random(LOW,HIGH)",
		"1 [4]:random(3,-3) null":  "not a rising",
		"1 [1,2] null":             "a list has no brackets",
		"1 [99999999999] null":     "not a length",
		"1 [3]:1,2 null":           "the length is 3, but there are 2",
		"1 1,,2 null":              "has no number before it",
		"1 f32[2] null":            "are i16 in the C source",
		"1 1 [2]":                  "--arg p: the type of its elements is not known",
		"1 1 int[2]":               `"int" is no type`,
		"1 1 f32:1e99":             "does not fit in f32",
		"1 1 f64[1]:random(0,inf)": "finite",
		"1 @bad.txt null":          `bad.txt:2: "2:3" is not`,
		"1 @binary.txt null":       "is not text",
		"1 @error.csv null":        "error.csv:1: #DIV/0! is a spreadsheet's error",
		"1 1 f32:@german.csv":      `german.csv:2: "1,5" may be one number or several`,
		"1 @grouped.csv null":      "as [LENGTH]:@grouped.csv",
		"1 @french.csv null":       `french.csv:1: "1 500" may be`,
		"1 @empty.txt null":        "empty.txt holds no number",
		"1 @none.txt null":         "none.txt: no such file",
	} {
		if _, err := parse(strings.Fields(texts)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", texts, err, want)
		}
	}
}

var hugeLength = regexp.MustCompile(`\[[\s+]*\d{5,8}[\s\]]`)

// FuzzArray checks that what is accepted, on the command line or from a file, prints as a list that reads back the same.
func FuzzArray(f *testing.F) {
	for i, seed := range []string{"1,-2, 0x7f", "[3]:random(-1,1)", "f32[2]:index", "u8[4]:7", "1.0;2e1\r\n\"3\" # c", "1,5\n-inf nan"} {
		f.Add(seed, uint8(2*i))
	}
	path := filepath.Join(f.TempDir(), "values.txt")
	f.Fuzz(func(t *testing.T, text string, kind uint8) {
		element := numbers[int(kind)%len(numbers)]
		write(t, path, text)
		for _, given := range []string{"@" + path, hugeLength.ReplaceAllString(strings.ReplaceAll(text, "@", ""), "[9]")} {
			a := array{element: element}
			elements, err := a.parse(given)
			if err != nil {
				continue
			}
			var words []string
			for _, bits := range elements {
				words = append(words, a.element.format(bits))
			}
			again, err := (&array{element: a.element}).parse(strings.Join(words, ","))
			if err != nil || !slices.Equal(again, elements) {
				t.Errorf("%x printed as %v, and came back as %x, %v", elements, words, again, err)
			}
		}
	})
}
