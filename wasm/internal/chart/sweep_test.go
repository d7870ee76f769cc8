package chart

import (
	"slices"
	"testing"

	"plaviz/engine/lab"
)

func TestASweepIsLogarithmicAndHasAPlaceForZero(t *testing.T) {
	at := func(v float64) *lab.Spread { return &lab.Spread{Low: v, Median: v, High: v} }
	picture := parse(t, Sweep{
		Size:        OnPage(172),
		Values:      []float64{1, 10, 100, 1000},
		Corrections: []*lab.Spread{at(0), at(1), at(100), nil},
		Bounds:      []*lab.Spread{nil, nil, at(1e5), nil},
	}.SVG())
	var dots []string
	for _, dot := range picture.Dots {
		dots = append(dots, dot.X+" "+dot.Y)
	}
	// The plot's 124 pixels hold five and a half powers of ten.
	want := []string{"236.7 20.0", "54.0 144.0", "145.3 132.7", "236.7 87.6"}
	if !slices.Equal(dots, want) || !slices.Contains(picture.Texts, "0") || !slices.Contains(picture.Texts, "10⁵") {
		t.Errorf("dots %q, texts %q", dots, picture.Texts)
	}
}
