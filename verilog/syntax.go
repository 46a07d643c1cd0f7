package verilog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pegasus/internal/circuit"
)

// keywords are those of Verilog and SystemVerilog, since tools read .v files as either.
var keywords = strings.Fields(`accept_on alias always always_comb always_ff always_latch and assert assign assume
	automatic before begin bind bins binsof bit break buf bufif0 bufif1 byte case casex casez cell chandle checker class
	clocking cmos config const constraint context continue cover covergroup coverpoint cross deassign default defparam
	design disable dist do edge else end endcase endchecker endclass endclocking endconfig endfunction endgenerate endgroup
	endinterface endmodule endpackage endprimitive endprogram endproperty endsequence endspecify endtable endtask enum event
	eventually expect export extends extern final first_match for force foreach forever fork forkjoin function generate
	genvar global highz0 highz1 if iff ifnone ignore_bins illegal_bins implements implies import incdir include initial
	inout input inside instance int integer interconnect interface intersect join join_any join_none large let liblist
	library local localparam logic longint macromodule matches medium modport module nand negedge nettype new nexttime
	nmos nor noshowcancelled not notif0 notif1 null or output package packed parameter pmos posedge primitive priority
	program property protected pull0 pull1 pulldown pullup pulsestyle_ondetect pulsestyle_onevent pure rand randc randcase
	randsequence rcmos real realtime ref reg reject_on release repeat restrict return rnmos rpmos rtran rtranif0 rtranif1
	s_always s_eventually s_nexttime s_until s_until_with scalared sequence shortint shortreal showcancelled signed small
	soft solve specify specparam static string strong strong0 strong1 struct super supply0 supply1 sync_accept_on
	sync_reject_on table tagged task this throughout time timeprecision timeunit tran tranif0 tranif1 tri tri0 tri1 triand
	trior trireg type typedef union unique unique0 unsigned until until_with untyped use uwire var vectored virtual void
	wait wait_order wand weak weak0 weak1 while wildcard wire with within wor xnor xor bool wone wreal`)

// designName returns the name of the top module and its file. One like a library module's gets a prefix.
func designName(top string) string {
	name := circuit.Identifier(top)
	if strings.HasPrefix(strings.ToLower(name), "pegasus_") {
		return "top_" + name
	}
	return name
}

// moduleName returns the identifier of the top module, escaped if it is a keyword.
func moduleName(top string) string {
	name := designName(top)
	if slices.Contains(keywords, name) {
		return `\` + name + " "
	}
	return name
}

// comment keeps users' text on its line, and keeps tools from reading it as a directive.
func comment(text string) string {
	quoted := strconv.QuoteToASCII(text)
	for _, directive := range []string{"verilator", "synopsys", "synthesis", "pragma", "cadence", "ambit"} {
		if strings.HasPrefix(strings.ToLower(strings.TrimSpace(text)), directive) {
			return quoted
		}
	}
	return quoted[1 : len(quoted)-1]
}

func span(width int) string {
	if width == 1 {
		return ""
	}
	return fmt.Sprintf("[%d:0] ", width-1)
}

func literal(width int, value uint64) string {
	if value < 1<<16 {
		return fmt.Sprintf("%d'd%d", width, value)
	}
	return fmt.Sprintf("%d'h%x", width, value)
}

// concat joins the terms, the last as the most significant.
func concat(terms []string) string {
	var lines []string
	reversed := slices.Clone(terms)
	slices.Reverse(reversed)
	for line := range slices.Chunk(reversed, 8) {
		lines = append(lines, strings.Join(line, ", "))
	}
	return "{" + strings.Join(lines, ",\n        ") + "}"
}

func repeat(count int, term string) string {
	if count == 1 {
		return term
	}
	return fmt.Sprintf("{%d{%s}}", count, term)
}

// field selects width bits of a wire from bit low up.
func field(name string, low, width int) string {
	if width == 1 {
		return fmt.Sprintf("%s[%d]", name, low)
	}
	return fmt.Sprintf("%s[%d:%d]", name, low+width-1, low)
}

// pad extends a term with zeros.
func pad(term string, width, to int) string {
	if width == to {
		return term
	}
	return concat([]string{term, literal(to-width, 0)})
}
