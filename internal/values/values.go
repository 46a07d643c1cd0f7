// Package values reads the arguments of one call of the top function from the command line, and prints its results.
package values

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pegasus/internal/host"
	"pegasus/internal/ssa"
)

// Call is a function with a value for each of its parameters.
type Call struct {
	Values []host.Value

	f     *ssa.Func
	types []number // of each scalar, and of each array's elements
}

var named = regexp.MustCompile(`(?s)^\s*([\pL_$][\pL\pN_$.]*)\s*=(.*)$`)

// Parse reads the texts of --arg. Those with no name go, in order, to the parameters that none names.
func Parse(f *ssa.Func, texts []string) (*Call, error) {
	c := &Call{f: f, Values: make([]host.Value, len(f.Params)), types: make([]number, len(f.Params))}
	for i, p := range f.Params {
		c.Values[i].Name = cmp.Or(p.Name, fmt.Sprint("arg", i))
		if len(f.Signature.Params) == len(f.Params) { // else a struct is passed in parts
			c.types[i] = number(f.Signature.Params[i])
		}
		if p.Class != ssa.Pointer {
			c.types[i] = scalar(p.Type, c.types[i])
		}
	}
	given, err := c.assign(texts)
	if err != nil {
		return nil, err
	}
	for i := range f.Params {
		if err := c.parse(i, strings.TrimSpace(given[i])); err != nil {
			return nil, fmt.Errorf("--arg %s: %w", c.Values[i].Name, err)
		}
	}
	return c, nil
}

// scalar returns the type of a parameter or a result. Only its sign needs the C source.
func scalar(t ssa.Type, declared number) number {
	return number{Width: t.Width, Float: t.Class == ssa.Float, Unsigned: declared.Unsigned || t.Width == 1}
}

// assign returns the text for each parameter.
func (c *Call) assign(texts []string) (map[int]string, error) {
	given := map[int]string{}
	var unnamed []string
	for _, text := range texts {
		parts := named.FindStringSubmatch(text)
		if parts == nil {
			unnamed = append(unnamed, text)
			continue
		}
		i := slices.IndexFunc(c.Values, func(v host.Value) bool { return v.Name == parts[1] })
		if _, twice := given[i]; twice {
			return nil, fmt.Errorf("--arg %s is given twice", parts[1])
		} else if i < 0 {
			return nil, fmt.Errorf("--arg %s: %s has no such parameter; %s", parts[1], c.f.Name, c.parameters())
		}
		given[i] = parts[2]
	}
	var missing []string
	for i := range c.Values {
		if _, ok := given[i]; !ok && len(unnamed) > 0 {
			given[i], unnamed = unnamed[0], unnamed[1:]
		} else if !ok {
			missing = append(missing, c.example(i))
		}
	}
	switch {
	case len(unnamed) > 0:
		return nil, fmt.Errorf("--arg %q is one too many for %s; %s", unnamed[0], c.f.Name, c.parameters())
	case len(missing) > 0:
		return nil, fmt.Errorf("%s needs a value for each parameter; add, for example, %s", c.f.Name, strings.Join(missing, " "))
	}
	return given, nil
}

func (c *Call) parameters() string {
	var names []string
	for _, v := range c.Values {
		names = append(names, v.Name)
	}
	return "it takes " + cmp.Or(strings.Join(names, ", "), "none")
}

func (c *Call) example(i int) string {
	switch name := c.Values[i].Name; {
	case c.f.Params[i].Class != ssa.Pointer:
		return fmt.Sprintf("--arg %s=1", name)
	case c.types[i].Width == 0:
		return fmt.Sprintf("--arg '%s=i32[100]:random'", name)
	default:
		return fmt.Sprintf("--arg '%s=[100]:random'", name)
	}
}

func (c *Call) parse(i int, text string) (err error) {
	v := &c.Values[i]
	switch {
	case text == "":
		return errors.New("the value is empty")
	case c.f.Params[i].Class != ssa.Pointer:
		v.Bits, err = c.types[i].parse(text)
		return err
	case text == "null":
		return nil
	}
	a := array{element: c.types[i], seed: uint64(i)}
	elements, err := a.parse(text)
	c.types[i] = a.element
	for _, bits := range elements {
		v.Array = binary.LittleEndian.AppendUint64(v.Array, bits)[:len(v.Array)+a.element.size()]
	}
	return err
}
