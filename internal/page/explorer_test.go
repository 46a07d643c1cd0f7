package page

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"pegasus/internal/driver"
	"pegasus/internal/profile"
)

func TestInBrowser(t *testing.T) {
	browser, c := startBrowser(t), comparison(t, "testdata/two.c")
	page := Compare(Subject{}, c)
	t.Run("figures", func(t *testing.T) { checkFigures(open(t, browser, page), c) })
	t.Run("links", func(t *testing.T) { checkLinks(open(t, browser, page)) })
	t.Run("pan and zoom", func(t *testing.T) {
		b := open(t, browser, page)
		checkPanAndZoom(b, "#graph", ".current > rect")
		checkPanAndZoom(b, "#tokens .pane:last-child", ".load > rect")
	})
	t.Run("escaping", func(t *testing.T) {
		file := write(t, markup+".c", []byte(markedUp))
		checkEscaping(open(t, browser, Compare(Subject{Files: []string{file}, Flags: []string{"-D" + markup}}, comparison(t, file))))
	})
}

const (
	line9, line13 = `.listing [data-line="9"]`, `.listing [data-line="13"]`
	farLoad       = `#graph .load[data-line="9"]`
	chosenLines   = `$$(".listing .chosen").map((e) => e.dataset.line)`
	chosenNodes   = `[...new Set($$("#graph .node.chosen").map((e) => e.dataset.line))]`
	sheetName     = `$("#sheet").selectedOptions[0].text.replace(/ \(.*/, "")`
)

func checkFigures(b tab, c driver.Comparison) {
	last := c.Levels[len(c.Levels)-1]
	p := last.Profile
	var speedups []string
	for _, level := range c.Levels {
		speedups = append(speedups, fmt.Sprintf("%.2f×", level.Speedup))
	}
	b.want(`$$(".speedup b").map((e) => e.textContent)`, strings.Join(speedups, ","))
	b.want(`$$(".speedup i").at(-1).offsetWidth > $(".speedup i").offsetWidth`, "true")
	b.want(`$$("#tokens .viewer").map((e) => e.querySelector(".edge.token") != null)`, "true,false")
	b.want(`$$(".figures dd")[2].textContent`, count(last.Report.Cycles))
	b.want(`$("#loops tbody tr").innerText.split(/\s+/).slice(0, 3)`, "two.c:8,1,64")
	b.want(`$$("#timeline .name").map((e) => e.innerText)`, "two.c:8,two.c:10")
	b.want(`$$(".track path").map((e) => e.getBBox().height)`, "100,100")
	b.want(`$("#arrays tbody tr").innerText.split(/\s+/).slice(0, 3)`, "far,64,64")
	stalls := p.Lines[slices.IndexFunc(p.Lines, func(l profile.Line) bool { return l.Line == 9 })].Stalls
	b.want(`$('`+line9+` b').textContent`, count(stalls))

	b.scrollTo("#explorer")
	colours := func() string {
		return b.text(`['` + farLoad + `', '#graph .arg'].map((s) => getComputedStyle($(s + " rect")).fill == "color(srgb 1 1 1)" ? "white" : "tinted")`)
	}
	byStalls := colours()
	b.click(`label:has([value=activity])`)
	if byActivity := colours(); byStalls != "tinted,white" || byActivity != "tinted,tinted" {
		b.Errorf("a load that misses and an argument are %s by stalls, and %s by activity", byStalls, byActivity)
	}
}

func checkLinks(b tab) {
	b.want(chosenLines, "9") // the page opens at the most stalls

	// From the source to a loop that has a picture of its own, and back to the first.
	b.scrollTo("#explorer")
	b.click(line13)
	b.want(sheetName, "loop at two.c:10")
	b.want(chosenNodes, "13")
	b.wantSeen("#graph .current")
	b.click(line9)
	b.want(sheetName, "kernel at two.c:6")
	b.want(chosenNodes, "9")
	b.want(`$("#graph .current").matches(".load") && $("#details").textContent.includes("runs: 64")`, "true")
	b.click("#next")
	b.want(`$("#graph .current").matches(".load")`, "false")

	// From the graph to the source.
	b.click("#graph [data-zoom=fit]")
	b.click("#graph .return")
	b.want(chosenLines, "6")
	b.wantSeen(".listing .chosen")
	b.click("#graph .folded")
	b.want(chosenLines, "10")
	b.click("#open")
	b.want(sheetName, "loop at two.c:10")
	b.click("#only-tokens")
	b.want(`$$("#graph .node").map((e) => e.classList[1])`, "load,load")
	b.click("#only-tokens")
	b.click(line9)
	b.click("#graph [data-zoom=fit]")
	folded := b.box("#graph .folded")
	b.do(chromedp.MouseClickXY(folded.X, folded.Y), chromedp.MouseClickXY(folded.X, folded.Y, chromedp.ClickCount(2)))
	b.want(sheetName, "loop at two.c:10")

	// From the table to both.
	b.scrollTo("#loops")
	b.click("#loops tr:nth-child(2) [data-loops]")
	b.want(chosenLines+`+ " " +`+sheetName, "10 loop at two.c:10")
	b.wantSeen(".listing .chosen")
	b.scrollTo("#loops")
	b.click("#loops .recurrence a")
	b.want(chosenLines+`+ " " +`+chosenNodes, "9 9")
	b.wantSeen(farLoad)
}

func checkPanAndZoom(b tab, pane, node string) {
	b.scrollTo(pane)
	node = pane + " " + node
	b.click(pane + " [data-zoom=fit]")
	start := b.box(node)
	want := func(after string, dx, dy, scale float64) {
		b.Helper()
		got := b.box(node)
		if math.Hypot(got.X-start.X-dx, got.Y-start.Y-dy) > 2 || math.Abs(got.Width/start.Width-scale) > 0.01 {
			b.Errorf("after %s, %s went from %v to %v", after, node, start, got)
		}
	}
	b.wheel(start, -120)
	want("the wheel", 0, 0, 1.4)
	b.drag(start, 50, -30)
	want("a drag", 50, -30, 1.4)
	b.do(chromedp.KeyEvent("0"))
	want("the key 0", 0, 0, 1)
	b.click(pane + " [data-zoom=out]")
	b.click(pane + " [data-zoom=in]")
	want("out and in", 0, 0, 1)
}

// markup would leave each context of HTML, and make an element of the class "x".
const markup = `'"><img class=x>&amp;<!--{{.}}`

var (
	closers  = `</code></template></svg></title></script></style>` + markup
	markedUp = "// " + closers + "\nint a[9] __asm__(" + strconv.Quote(closers) + ");\n" +
		"int kernel(int n) { int s = 0; while (n--) s += a[n]; return s; }\nint main(void) { return kernel(9); }\n"
)

func checkEscaping(b tab) {
	b.want(`[document, ...$$("template").map((t) => t.content)].some((d) => d.querySelector("img, .x"))`, "false")
	b.want(`$$(".listing code").map((e) => e.textContent + "\n").join("")`, markedUp)
	b.want(`$(".flags code").textContent`, "-D"+markup)
	b.want(`$("#loops .name").textContent`, markup+".c:3")
	b.want(`$("#arrays .name").textContent`, closers)
	b.want(sheetName, "kernel at "+markup+".c:3")
	b.want(`$("#graph .load").textContent.includes(`+strconv.Quote(closers)+`)`, "true")
	b.want(chosenLines, "3")
}
