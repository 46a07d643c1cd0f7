package values

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pegasus/internal/op"
)

// maxElements keeps a slip of the finger from filling memory.
const maxElements = 1 << 24

var (
	// arrayHead is an optional type and length, before a colon or alone.
	arrayHead   = regexp.MustCompile(`^([a-z]\w*)?\s*(\[[^\]]*\])?\s*(?::|$)`)
	randomRange = regexp.MustCompile(`^random\s*\(([^,]*),([^,]*)\)$`)
)

// array is the description of one.
type array struct {
	element number
	length  int // 0 if the contents decide
	seed    uint64
}

// parse reads TYPE[LENGTH]:CONTENTS, of which each part may be left out, and returns the elements.
func (a *array) parse(text string) (elements []uint64, err error) {
	if head := arrayHead.FindStringSubmatch(text); head != nil && (head[2] != "" || strings.HasSuffix(head[0], ":")) {
		if err := a.parseHead(head[1], head[2]); err != nil {
			return nil, err
		}
		text = strings.TrimSpace(text[len(head[0]):])
	}
	if a.element.Width == 0 {
		return nil, errors.New("the type of its elements is not known; put one first, as in i32[100]:random or f32:@data.txt")
	}
	switch path, isFile := strings.CutPrefix(text, "@"); {
	case isFile:
		elements, err = a.file(path)
	case text == "" || text == "index" || strings.HasPrefix(text, "random"):
		return a.fill(text)
	default:
		if elements, err = a.row(text); len(elements) == 1 && a.length > 0 {
			elements = slices.Repeat(elements, a.length)
		} else if err != nil {
			err = fmt.Errorf("%w; an array is 1,2,3 or @FILE, or [LENGTH]: and one of a number, index, random and random(LOW,HIGH)", err)
		}
	}
	switch {
	case err != nil:
		return nil, err
	case len(elements) == 0:
		return nil, fmt.Errorf("%s holds no number", strings.TrimPrefix(text, "@"))
	case a.length > 0 && len(elements) != a.length:
		return nil, fmt.Errorf("the length is %d, but there are %d numbers", a.length, len(elements))
	}
	return elements, nil
}

func (a *array) parseHead(name, length string) error {
	if name != "" {
		named, err := numberNamed(name)
		if err != nil {
			return err
		}
		if known := a.element; known.Width != 0 && (known.Float != named.Float || known.size() != named.size()) {
			return fmt.Errorf("its elements are %v in the C source, not %v", known, named)
		}
		a.element = named
	}
	if length == "" {
		return nil
	}
	a.length, _ = strconv.Atoi(strings.Trim(length, "[ ]"))
	if a.length < 1 || a.length > maxElements {
		return fmt.Errorf("%s is not a length from 1 to %d; a list has no brackets, as in 1,2,3", length, maxElements)
	}
	return nil
}

func (a *array) fill(rule string) ([]uint64, error) {
	if a.length == 0 {
		return nil, errors.New("give its length, as in [100] or [100]:random")
	}
	element, err := a.rule(rule)
	if err != nil {
		return nil, err
	}
	elements := make([]uint64, a.length)
	for i := range elements {
		elements[i] = element(i) & op.Mask(a.element.Width)
	}
	return elements, nil
}

func (a *array) rule(rule string) (func(index int) uint64, error) {
	switch bounds := randomRange.FindStringSubmatch(rule); {
	case rule == "":
		return func(int) uint64 { return 0 }, nil
	case rule == "index" && a.element.Float:
		return func(i int) uint64 { return a.element.fromFloat(float64(i)) }, nil
	case rule == "index":
		return func(i int) uint64 { return uint64(i) }, nil
	case rule == "random" && (a.element.Float || a.element.Width == 1):
		return a.random("0", "1")
	case rule == "random":
		return a.random("0", "99")
	case bounds != nil:
		return a.random(strings.TrimSpace(bounds[1]), strings.TrimSpace(bounds[2]))
	}
	return nil, fmt.Errorf("write %q as random or random(LOW,HIGH)", rule)
}

// random takes raw words from PCG, whose sequence no version of Go changes.
func (a *array) random(lowText, highText string) (func(int) uint64, error) {
	n, source := a.element, rand.NewPCG(a.seed, 0)
	low, err := n.parse(lowText)
	if err != nil {
		return nil, err
	}
	high, err := n.parse(highText)
	if err != nil {
		return nil, err
	}
	badRange := fmt.Errorf("%s to %s is not a rising, finite range", lowText, highText)
	if n.Float {
		from, span := n.toFloat(low), n.toFloat(high)-n.toFloat(low)
		if span < 0 || math.IsNaN(span) || math.IsInf(span, 0) {
			return nil, badRange
		}
		return func(int) uint64 { return n.fromFloat(math.FMA(span, float64(source.Uint64()>>11)/(1<<53), from)) }, nil
	}
	if n.Unsigned && low > high || !n.Unsigned && op.Signed(low, n.Width) > op.Signed(high, n.Width) {
		return nil, badRange
	}
	count := (high-low)&op.Mask(n.Width) + 1
	return func(int) uint64 {
		if count == 0 { // all 64-bit numbers
			return source.Uint64()
		}
		return low + source.Uint64()%count
	}, nil
}

var emptyField = regexp.MustCompile(`(^|[,;])\s*[,;]`)

// row reads numbers that lie between commas, semicolons or spaces.
func (a *array) row(text string) ([]uint64, error) {
	if emptyField.MatchString(text) {
		return nil, errors.New("a comma or a semicolon has no number before it")
	}
	var elements []uint64
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		bits, err := a.element.parse(word)
		if err != nil {
			return nil, err
		}
		elements = append(elements, bits)
	}
	return elements, nil
}
