package frontend

import (
	"bytes"
	"io"
	"log"
)

// llir warns through the standard logger when an address is that of a vector's lane, which clang
// emits and which is lowered like any other. It has no switch for the warning.
func init() { log.SetOutput(withoutLaneWarning{log.Writer()}) }

type withoutLaneWarning struct{ io.Writer }

func (w withoutLaneWarning) Write(message []byte) (int, error) {
	if bytes.Contains(message, []byte("using gep to index into vector types")) {
		return len(message), nil
	}
	return w.Writer.Write(message)
}
