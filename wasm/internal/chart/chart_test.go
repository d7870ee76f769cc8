package chart

import (
	"encoding/xml"
	"math"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine/lab"
	"plaviz/wasm/internal/trace"
)

type box struct {
	X      float64 `xml:"x,attr"`
	Width  float64 `xml:"pageWidth,attr"`
	Height float64 `xml:"height,attr"`
}

type svg struct {
	Lines []struct {
		Points string `xml:"points,attr"`
	} `xml:"polyline"`
	Dots []struct {
		X string `xml:"cx,attr"`
		Y string `xml:"cy,attr"`
	} `xml:"circle"`
	Bars []struct {
		Trial int    `xml:"data-arg,attr"`
		Title string `xml:"title"`
		Rects []box  `xml:"rect"`
	} `xml:"g"`
	Texts []string `xml:"text"`
}

func parse(t *testing.T, markup string) (picture svg) {
	t.Helper()
	if err := xml.Unmarshal([]byte(markup), &picture); err != nil || strings.Contains(markup, "NaN") || strings.Contains(markup, "Inf") {
		t.Fatalf("%v in %s", err, markup)
	}
	return picture
}

func TestThePlayheadSitsOnTheCurveAndAClickFindsItsStep(t *testing.T) {
	value := func(step int) float64 { return float64(step*step - 9) }
	c := New(OnPage(100), 7, "", Formula("curve", 7, value))
	points := strings.Fields(parse(t, c.Curves).Lines[0].Points)
	if len(points) != 8 {
		t.Fatalf("points %v", points)
	}
	higher := math.Inf(1)
	for step, point := range points {
		dots := parse(t, c.Playhead(3, step, value(step), math.NaN())).Dots
		if len(dots) != 1 || dots[0].X+","+dots[0].Y != point {
			t.Fatalf("step %d: %v is off %s", step, dots, point)
		}
		x, _ := strconv.ParseFloat(dots[0].X, 64)
		y, _ := strconv.ParseFloat(dots[0].Y, 64)
		if StepAt(x/pageWidth, 7) != step || y >= higher || y < 0 || y > 100 {
			t.Errorf("step %d is at (%v, %v), which reads as step %d", step, x, y, StepAt(x/pageWidth, 7))
		}
		higher = y
	}
	if StepAt(-1, 7) != 0 || StepAt(9, 7) != 7 || StepAt(0.9, 0) != 0 {
		t.Error("a click beside the curve leaves the run")
	}
}

func TestAValueFarBeyondTheAxisGetsNoDot(t *testing.T) {
	untraced := New(OnPage(100), 5000, "", Series{})
	dots := parse(t, untraced.Playhead(0, 0, 100_000, -3, 1+1e-12)).Dots
	if len(dots) != 1 || dots[0].Y != "7.0" {
		t.Errorf("dots %v, want one at the top", dots)
	}
}

func TestAnOutlineHasOneDecimal(t *testing.T) {
	var points outline
	points.add(0, 0.04)
	points.add(9.96, 123.45678)
	points.add(-0.26, 1e20)
	if want := "0.0,0.0 10.0,123.5 -0.3,100000000000000000000.0 "; string(points) != want {
		t.Errorf("%q, want %q", points, want)
	}
}

func TestFormulaReachesBothEndsInFewSamples(t *testing.T) {
	for _, last := range []int{0, 1, 59, 61, 10_000_000} {
		s := Formula("", last, func(step int) float64 { return float64(step) }).Samples
		if len(s) > 61 || s[0].T != 0 || s[len(s)-1] != (trace.Sample{T: last, V: float64(last)}) {
			t.Errorf("up to %d: %v", last, s)
		}
	}
}

func TestFlatAndExtremeCurvesAreDrawn(t *testing.T) {
	for _, v := range []float64{0, -1, 5e-324, 1e300} {
		c := New(OnPage(100), 0, "", Series{Samples: []trace.Sample{{V: v}}}, Series{})
		if len(parse(t, c.Curves).Lines) != 2 || len(parse(t, c.Playhead(0, 0, v)).Dots) != 1 {
			t.Errorf("%v: %s", v, c.Curves)
		}
	}
}

func TestHistogram(t *testing.T) {
	for bound, name := range map[float64]string{4: "<b>", 1e9: "<b> →", math.NaN(): ""} {
		picture := parse(t, Histogram{
			Size:     OnPage(116),
			Bins:     []lab.Bin{{Low: 0, High: 1, Count: 6, Example: 4}, {Low: 1, High: 2, Example: -1}, {Low: 2, High: 3, Count: 3, Example: 0}},
			Previous: []lab.Bin{{Low: 1, High: 3, Count: 100}},
			Title:    func(lab.Bin) string { return "<a>" }, Bound: bound, BoundName: "<b>",
		}.SVG())
		bars := picture.Bars
		if len(bars) != 2 || bars[0].Trial != 4 || bars[1].Trial != 0 || bars[0].Title != "<a>" {
			t.Fatalf("bars %+v", bars)
		}
		first, second := bars[0].Rects[1], bars[1].Rects[1]
		if math.Abs(first.Height-2*second.Height) > 0.2 || second.X < first.X+2*first.Width || second.X+second.Width > pageWidth {
			t.Errorf("counts 6 and 3 are drawn as %+v and %+v", first, second)
		}
		if last := picture.Texts[len(picture.Texts)-1]; last != name {
			t.Errorf("bound %v is named %q", bound, last)
		}
	}
}
