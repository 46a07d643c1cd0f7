package plot

import (
	"encoding/xml"
	"fmt"
	"strings"
)

// Canvas builds the text of one svg element, whose letters are monospaced.
type Canvas struct{ text strings.Builder }

// Anchor says which point of a text lies at its x.
type Anchor string

// The anchors.
const (
	Start  Anchor = "start"
	Middle Anchor = "middle"
	End    Anchor = "end"
)

// Open starts the element, on white.
func (c *Canvas) Open(width, height float64, fontSize int) {
	c.Printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" `+
		`font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="%[3]d">`, width, height, fontSize)
	c.Printf(`<rect width="%.0f" height="%.0f" fill="white"/>`, width, height)
}

// Printf adds a line of markup. Users' text must go through Escape.
func (c *Canvas) Printf(format string, args ...any) { fmt.Fprintf(&c.text, format+"\n", args...) }

// Text adds a line of text, with its baseline at y.
func (c *Canvas) Text(x, y float64, anchor Anchor, text string) {
	c.Printf(`<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>`, x, y, anchor, Escape(text))
}

// Close ends the element and returns it.
func (c *Canvas) Close() string { return c.text.String() + "</svg>\n" }

// Escape makes text safe in an element or an attribute. It replaces what XML cannot hold.
func Escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder never fails
	return escaped.String()
}
