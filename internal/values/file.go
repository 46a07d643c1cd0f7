package values

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"pegasus/internal/text"
)

// maxFileBytes keeps a slip of the finger from filling memory.
const maxFileBytes = 256 << 20

var (
	spreadsheetError = regexp.MustCompile(`^(N/A\b|[A-ZÄÖÜ/0]+[!?])`) // after its #
	quotedCell       = regexp.MustCompile(`"([^",]+)"`)
	decimalComma     = regexp.MustCompile(`^[-+]?(\d+|\d{1,3}(\.\d{3})+)(,\d+)?([eE][-+]?\d+)?$`)
	// splitCell finds a cell beside a semicolon that holds several numbers, or digits grouped by a fixed space.
	splitCell     = regexp.MustCompile(`[^;]*\d[,\s]+\d[^;]*;|;[^;]*\d[,\s]+\d[^;]*|\d+[\x{a0}\x{202f}]\d{3}`)
	groupedDigits = regexp.MustCompile(`^[-+]?\d{1,3}(,\d{3})*(\.\d+)?$`)
)

// file reads the numbers of a text file, or of a table that a spreadsheet saved.
func (a *array) file(path string) ([]uint64, error) {
	content, err := readFile(path)
	if err != nil {
		return nil, err
	}
	var elements []uint64
	var commas commaUse
	for i, line := range strings.Split(content, "\n") {
		line, comment, _ := strings.Cut(line, "#")
		if cell := spreadsheetError.FindString(comment); cell != "" {
			return nil, fmt.Errorf("%s:%d: #%s is a spreadsheet's error, not a number; a comment starts with # and a space", path, i+1, cell)
		}
		if strings.Trim(line, ",; \t") == "" {
			continue
		}
		if strings.Contains(line, `"`) {
			line = quotedCell.ReplaceAllString(line, " $1")
		}
		row, err := a.row(line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		if a.length == 0 && strings.ContainsAny(line, ";\u00a0\u202f") {
			if cell := splitCell.FindString(line); cell != "" {
				return nil, ambiguity(path, i+1, strings.Trim(cell, "; "))
			}
		}
		elements = append(elements, row...)
		commas.note(i+1, line)
	}
	if a.length == 0 && commas.ambiguous(a.element.Float) {
		return nil, ambiguity(path, commas.line, commas.word)
	}
	return elements, nil
}

func ambiguity(path string, line int, cell string) error {
	return fmt.Errorf("%s:%d: %.40q may be one number or several; write one as 1234.5, or for several give the length, as [LENGTH]:@%[1]s", path, line, cell)
}

// commaUse says whether all of a file could also be read with its commas inside the numbers.
type commaUse struct {
	line                   int // of the first word that has a comma
	word                   string
	notDecimal, notGrouped bool
	plain                  bool // some word has no comma
}

func (c *commaUse) note(number int, line string) {
	if c.notDecimal && c.notGrouped {
		return
	}
	words := strings.Fields(line)
	hasComma := func(word string) bool { return strings.Contains(word, ",") }
	if i := slices.IndexFunc(words, hasComma); i >= 0 && c.line == 0 {
		c.line, c.word = number, words[i]
	}
	for _, word := range words {
		c.notDecimal = c.notDecimal || !decimalComma.MatchString(word)
		c.notGrouped = c.notGrouped || !groupedDigits.MatchString(word)
		c.plain = c.plain || !hasComma(word)
	}
}

// ambiguous takes commas for grouped digits only where the rows would otherwise differ in length.
func (c *commaUse) ambiguous(float bool) bool {
	return c.line != 0 && (float && !c.notDecimal || !c.notGrouped && c.plain)
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxFileBytes {
		return "", fmt.Errorf("%s is larger than %d MiB", path, maxFileBytes>>20)
	}
	content := text.Decode(string(data))
	if strings.Contains(content, "\x00") {
		return "", fmt.Errorf("%s is not text; save it as CSV, or as numbers between spaces", path)
	}
	return content, nil
}
