package page

import (
	"context"
	"fmt"
	"net/url"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// tab is a page in headless Chromium. It is worked by real events of the mouse and the keys.
type tab struct {
	*testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) context.Context {
	ctx, stop := context.WithTimeout(context.Background(), 10*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"))...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1280, 800)); err != nil {
		t.Fatalf("chromium: %v (scripts/test installs the tools)", err)
	}
	return ctx
}

// open loads a page. Anything on its console, such as an exception or a refused request, fails the test.
func open(t *testing.T, browser context.Context, page []byte) tab {
	b := tab{t, browser}
	b.do(chromedp.Navigate("about:blank"))
	console := chromedp.Console(browser)
	b.do(chromedp.Navigate((&url.URL{Scheme: "file", Path: write(t, "page.html", page)}).String()))
	t.Cleanup(func() {
		const end = "the end"
		b.text(fmt.Sprintf("console.log(%q)", end))
		for message, err := range console {
			if must(t, err); message.Text == end {
				return
			}
			t.Errorf("the console says: %s", message.Text)
		}
	})
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b.T, chromedp.Do(b.ctx, steps...))
}

// evaluate returns the value of an expression, in which $ finds one element and $$ an array of all.
func evaluate[T string | box](b tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](
		"(($, $$) => "+expression+")((s) => document.querySelector(s), (s) => [...document.querySelectorAll(s)])"))
	if err != nil {
		b.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (b tab) text(expression string) string {
	b.Helper()
	return evaluate[string](b, "String("+expression+")")
}

func (b tab) want(expression, want string) {
	b.Helper()
	if got := b.text(expression); got != want {
		b.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// box is the middle of an element in the window, and its width.
type box struct{ X, Y, Width float64 }

func (b tab) box(selector string) box {
	b.Helper()
	return evaluate[box](b, fmt.Sprintf("((r) => ({X: r.x + r.width / 2, Y: r.y + r.height / 2, Width: r.width}))($(%q).getBoundingClientRect())", selector))
}

// wantSeen checks that nothing covers or clips the middle of an element.
func (b tab) wantSeen(selector string) {
	b.Helper()
	at := b.box(selector)
	b.want(fmt.Sprintf("$(%q).contains(document.elementFromPoint(%f, %f))", selector, at.X, at.Y), "true")
}

func (b tab) scrollTo(selector string) { b.text(fmt.Sprintf("$(%q).scrollIntoView()", selector)) }

func (b tab) click(selector string) {
	b.Helper()
	b.wantSeen(selector)
	at := b.box(selector)
	b.do(chromedp.MouseClickXY(at.X, at.Y))
}

func (b tab) drag(from box, dx, dy float64) {
	b.Helper()
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, from.X, from.Y, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, from.X+dx, from.Y+dy, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, from.X+dx, from.Y+dy, chromedp.ButtonLeft))
}

func (b tab) wheel(at box, delta float64) {
	b.Helper()
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseWheel, at.X, at.Y, func(p *input.DispatchMouseEventParams) {
		p.DeltaX, p.DeltaY = 1, delta // the protocol needs both, and a zero is not sent
	}))
}
