package plot

import (
	"encoding/xml"
	"slices"
	"testing"
)

func TestBarsKeepTheirScaleAndText(t *testing.T) {
	const name = `</text><b a="&amp;%d">`
	chart := Chart{Title: name, Bars: []Bar{{name, name, 100, name}, {name, "b", 25, ""}, {"g", "c", 0, "failed"}}}
	var svg struct {
		Texts []string `xml:"text"`
		Rects []struct {
			Width float64 `xml:"width,attr"`
		} `xml:"rect"`
	}
	if err := xml.Unmarshal([]byte(chart.SVG()), &svg); err != nil {
		t.Fatal(err)
	}
	if want := []string{name, name, name, name, "b", "", "g", "c", "failed"}; !slices.Equal(svg.Texts, want) {
		t.Errorf("the texts are %q, want %q", svg.Texts, want)
	}
	if bars := svg.Rects[1:]; bars[0].Width == 0 || bars[0].Width != 4*bars[1].Width || bars[2].Width != 0 {
		t.Errorf("the widths are %v", bars)
	}
	if got, want := chart.Strips(8), []string{"########", "##", ""}; !slices.Equal(got, want) {
		t.Errorf("the strips are %q, want %q", got, want)
	}
}
