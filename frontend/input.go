package frontend

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"pegasus/internal/size"
	"pegasus/internal/source"
	"pegasus/internal/text"
)

var errFull = errors.New("the text is too long")

// cappedText gathers text up to a limit, of which 0 is none. Parsing takes some 50 times the text's size in memory.
type cappedText struct {
	strings.Builder
	limit size.Bytes
	full  bool
}

func (t *cappedText) Write(p []byte) (int, error) {
	if t.full = t.limit != 0 && size.Bytes(t.Len()+len(p)) > t.limit; t.full {
		return 0, errFull
	}
	return t.Builder.Write(p)
}

func tooLarge(file, what string, limit size.Bytes) error {
	return source.Pos{File: file}.Errorf("%s is larger than --max-input %v; raise that limit, or have the program read its data from a file", what, limit)
}

func readFile(path string, limit size.Bytes) (string, error) {
	content := &cappedText{limit: limit}
	file, err := os.Open(path)
	if err == nil {
		defer func() { _ = file.Close() }()
		_, err = io.Copy(content, file)
	}
	if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	switch {
	case content.full:
		return "", tooLarge(path, "the file", limit)
	case err != nil:
		return "", source.Pos{File: path}.Errorf("cannot read it: %v", err)
	}
	return text.Decode(content.String()), nil
}
