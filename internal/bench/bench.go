// Package bench writes the Verilog test bench of a circuit, and runs it under Icarus or Verilator.
package bench

import (
	"embed"
	"fmt"
	"strconv"
	"strings"
	"text/template"

	"pegasus/internal/circuit"
	"pegasus/internal/lsq"
	"pegasus/internal/record"
	"pegasus/internal/ssa"
	"pegasus/internal/wave"
)

// Design is a circuit as Verilog.
type Design struct {
	Interface circuit.Interface
	Module    string // the top module's identifier, possibly escaped
	Files     []File // those named *.v are compiled; the others lie in the simulation's working folder
	// The one-bit wires of the top module that are high in each cycle in which a load or a store runs.
	LoadStrobes, StoreStrobes []string
	Globals                   []*ssa.Global         // those outside the design
	Host                      []record.HostFunction // by number
	Watched                   []wave.Wire           // the wires of the top module that a waveform shows
}

// File is a file's name, without a folder, and its content.
type File struct {
	Name, Text string
}

// Folder is where the test bench must lie, within the folder of the design's files.
const Folder = "tb"

//go:embed tb
var library embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{"quote": strconv.QuoteToASCII}).
	ParseFS(library, "tb/*.tmpl"))

// Files returns the content of Folder, all but StimulusFile.
func Files(d Design) []File { return files(d, pageSet{}, false) }

// files makes a bench whose memory has room for the given pages, as well as for the design's own.
func files(d Design, pages pageSet, waves bool) []File {
	globals := globalsText(d.Globals, pages)
	v := newView(d, len(pages)+localPages(d.Globals)+sparePages)
	v.Waves = waves
	all := []File{v.expand("README.md"), v.expand("pegasus_tb.v"), {"globals.txt", globals},
		fixed("clock.cpp"), fixed("pegasus_space.v")}
	if d.Interface.Cached {
		all = append(all, fixed("pegasus_caches.v"), fixed("pegasus_tags.v"))
	}
	return all
}

func fixed(name string) File {
	text, err := library.ReadFile("tb/" + name)
	if err != nil {
		panic(err)
	}
	return File{name, string(text)}
}

// view is what the templates see.
type view struct {
	Design
	Pages   int
	Ports   []port // to memory and to the host
	SRAMs   []sram
	Recipes []recipe
	Waves   bool
}

// port is a port of the design, and the bench's own name for it, which no name from C can clash with.
type port struct {
	lsq.Port
	Wire string
}

type sram struct {
	*circuit.SRAM
	Wire   string
	Offset string // from the port's address to the flat one
}

func newView(d Design, pages int) view {
	v := view{Design: d, Pages: pages, Recipes: recipes[:]}
	if d.Interface.Cached {
		for _, p := range lsq.CachePorts(d.Interface.Machine) {
			v.Ports = append(v.Ports, port{p, p.Name})
		}
	}
	if d.Interface.Host {
		for _, p := range hostPorts {
			v.Ports = append(v.Ports, port{p, p.Name})
		}
	}
	for i, s := range d.Interface.SRAMs {
		m := sram{SRAM: s, Wire: fmt.Sprint("sram", i), Offset: fmt.Sprintf("32'h%x", s.Base)}
		if s.BaseArg >= 0 {
			m.Offset += fmt.Sprint(" + arg", s.BaseArg)
		}
		v.SRAMs = append(v.SRAMs, m)
		v.Ports = append(v.Ports, m.ports()...)
	}
	return v
}

func (s sram) ports() []port {
	var ports []port
	add := func(suffix string, width int, output bool) {
		ports = append(ports, port{lsq.Port{Name: s.Name + suffix, Width: width, Output: output}, s.Wire + suffix})
	}
	if s.Reads {
		add("_rd_en", 1, true)
		add("_rd_addr", 32, true)
		add("_rd_data", 8*int(s.Word), false)
	}
	if s.Writes {
		add("_wr_en", int(s.Word), true)
		add("_wr_addr", 32, true)
		add("_wr_data", 8*int(s.Word), true)
	}
	return ports
}

func (v view) expand(name string) File {
	var text strings.Builder
	if err := templates.ExecuteTemplate(&text, name+".tmpl", v); err != nil {
		panic(err)
	}
	return File{name, text.String()}
}
