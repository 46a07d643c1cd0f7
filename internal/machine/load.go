package machine

import (
	"errors"
	"fmt"
	"os"

	"github.com/BurntSushi/toml"

	"pegasus/internal/source"
	"pegasus/internal/text"
)

const fileVersion = 1

// Load reads a TOML file of parameters over the defaults. Like Set, it leaves Validate to the
// caller, who may have more changes to make.
func Load(path string) (Machine, error) {
	saved, err := os.ReadFile(path)
	if err != nil {
		return Machine{}, fmt.Errorf("cannot read the machine file: %w", err)
	}
	m := Default()
	if err := m.decode(text.Decode(string(saved))); err != nil {
		at := source.Pos{File: path}
		var bad toml.ParseError
		if errors.As(err, &bad) {
			at.Line = bad.Position.Line
			return Machine{}, at.Errorf("%s", bad.Message)
		}
		return Machine{}, at.Errorf("%v", err)
	}
	return m, nil
}

// decode visits the keys in the file's order. Each is judged inside the decoder, which gives a
// fault its line.
func (m *Machine) decode(content string) error {
	var top map[string]toml.Primitive
	meta, err := toml.Decode(content, &top)
	if bad := (toml.ParseError{}); errors.As(err, &bad) {
		bad.Message += `; write a parameter as l1.ways = 8 or l1.size = "16K"`
		return bad
	} else if err != nil {
		return err
	}
	if version, found := top["version"]; found {
		if err := meta.PrimitiveDecode(version, &judge{checkVersion}); err != nil {
			return err
		}
	}
	for _, key := range meta.Keys() {
		if key.String() == "version" || meta.Type(key...) == "Hash" {
			continue
		}
		value := top[key[0]]
		for _, name := range key[1:] {
			var table map[string]toml.Primitive
			if err := meta.PrimitiveDecode(value, &table); err != nil {
				return err
			}
			value = table[name]
		}
		if err := meta.PrimitiveDecode(value, &judge{m.setter(key.String())}); err != nil {
			return err
		}
	}
	return nil
}

// judge has the TOML decoder hand a value to a function.
type judge struct{ take func(value any) error }

// UnmarshalTOML implements toml.Unmarshaler.
func (j *judge) UnmarshalTOML(value any) error { return j.take(value) }

func (m *Machine) setter(key string) func(any) error {
	return func(value any) error {
		p, err := m.parameter(key)
		if err != nil {
			return err
		}
		switch value := value.(type) {
		case int64:
			return p.set(int(value))
		case string:
			return m.Set(key + "=" + value)
		}
		return p.refuse(fmt.Sprintf("%#v", value))
	}
}

func checkVersion(value any) error {
	switch version, _ := value.(int64); {
	case version > fileVersion:
		return fmt.Errorf("this file is of version %d, and this Pegasus reads up to version %d; install a newer release", version, fileVersion)
	case version < 1:
		return fmt.Errorf("version must be a whole number such as %d, not %#v", fileVersion, value)
	}
	return nil
}
