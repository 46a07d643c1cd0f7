package record

import (
	"cmp"
	"fmt"
	"slices"
)

// Check compares an engine's outcome with the reference's, and describes the first difference.
// The circuit may leave out a store that changes nothing, or add one in a line that the call uses.
func (c *Call) Check(got Outcome) error {
	err := c.checkResults(got.Results)
	if err == nil {
		err = c.checkMemory(got.Written)
	}
	if err != nil {
		return fmt.Errorf("call %d: %w", c.Number, err)
	}
	return nil
}

func (c *Call) checkResults(got []uint64) error {
	if c.Exits {
		return nil
	}
	if len(got) != len(c.Results) {
		return fmt.Errorf("the circuit gave %d results, the reference %d", len(got), len(c.Results))
	}
	for i, want := range c.Results {
		differs := got[i] ^ want
		if i < len(c.IndeterminateResults) {
			differs &^= c.IndeterminateResults[i]
		}
		if differs == 0 {
			continue
		}
		name := "the result"
		if len(got) > 1 {
			name = fmt.Sprintf("part %d of the result", i+1)
		}
		return fmt.Errorf("%s is %d (%#[2]x) in the circuit and %d (%#[3]x) in the reference", name, got[i], want)
	}
	return nil
}

// checkMemory visits each line that either side wrote, by rising address.
func (c *Call) checkMemory(written []Line) error {
	for expected := c.After; len(written)+len(expected) > 0; {
		var got, want *Line
		circuitFirst := len(expected) == 0 || len(written) > 0 && written[0].Address <= expected[0].Address
		if circuitFirst {
			got, written = &written[0], written[1:]
		}
		if len(expected) > 0 && (got == nil || got.Address == expected[0].Address) {
			want, expected = &expected[0], expected[1:]
		}
		if err := c.checkLine(got, want); err != nil {
			return err
		}
	}
	return nil
}

// checkLine takes nil for a side that did not write the line.
func (c *Call) checkLine(got, want *Line) error {
	address := cmp.Or(got, want).Address
	if got == nil || want == nil {
		before := lineAt(c.Before, address)
		if before == nil {
			return fmt.Errorf("the circuit wrote within the %d bytes from %s, which the reference never touches",
				LineSize, c.place(address))
		}
		got, want = cmp.Or(got, before), cmp.Or(want, before)
	}
	if got.Bytes == want.Bytes {
		return nil
	}
	open := cmp.Or(lineAt(c.Indeterminate, address), &Line{})
	for i, b := range want.Bytes {
		if (got.Bytes[i]^b)&^open.Bytes[i] != 0 {
			return fmt.Errorf("the byte at %s is 0x%02x in the circuit and 0x%02x in the reference",
				c.place(address+uint32(i)), got.Bytes[i], b)
		}
	}
	return nil
}

func lineAt(lines []Line, address uint32) *Line {
	i, found := slices.BinarySearchFunc(lines, address, func(l Line, a uint32) int { return cmp.Compare(l.Address, a) })
	if !found {
		return nil
	}
	return &lines[i]
}

func (c *Call) place(address uint32) string {
	for _, o := range c.Objects {
		if offset := address - o.Address; offset < o.Size {
			return fmt.Sprintf("offset %d of %s", offset, o.Name)
		}
	}
	return fmt.Sprintf("address %#x", address)
}
