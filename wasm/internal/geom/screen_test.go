package geom

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var screen = XY(800, 600)

func TestClipSegment(t *testing.T) {
	for _, c := range []struct {
		from, to Vec2
		want     []Vec2
	}{
		{XY(1, 2), XY(3, 4), []Vec2{{X: 1, Y: 2}, {X: 3, Y: 4}}},
		{XY(-800, 5), XY(2400, 5), []Vec2{{X: 0, Y: 5}, {X: 800, Y: 5}}},
		{XY(100, 700), XY(100, 500), []Vec2{{X: 100, Y: 600}, {X: 100, Y: 500}}},
		{XY(-50, 10), XY(10, -50), nil},
		{XY(900, 0), XY(900, 600), nil},
	} {
		from, to, visible := ClipSegment(c.from, c.to, Edges(screen, 0)...)
		if visible != (c.want != nil) || visible && from.Sub(c.want[0]).Len()+to.Sub(c.want[1]).Len() > 1e-9 {
			t.Errorf("%v to %v: %v to %v, visible %v", c.from, c.to, from, to, visible)
		}
	}
}

func TestClipPolygon(t *testing.T) {
	sides := Edges(screen, 0)
	got := ClipPolygon([]Vec2{{X: -100, Y: 0}, {X: 100, Y: 0}, {X: 100, Y: 200}}, sides...)
	if want := []Vec2{{X: 0, Y: 0}, {X: 100, Y: 0}, {X: 100, Y: 200}, {X: 0, Y: 100}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := ClipPolygon([]Vec2{{X: -9, Y: 0}, {X: -1, Y: 0}, {X: -1, Y: 9}}, sides...); got != nil {
		t.Errorf("off screen: %v", got)
	}
}

func TestTicksAreRoundSpacedAndComplete(t *testing.T) {
	if values, step := Ticks(-1.2, 1.2, 0.3); step != 0.5 || !slices.Equal(values, []float64{-1, -0.5, 0, 0.5, 1}) {
		t.Errorf("%v by %v", values, step)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		span := math.Pow(10, 260*random.Float64()-130)
		low := span * 100 * random.NormFloat64()
		values, step := Ticks(low, low+span, span/11)
		if step < span/11 || step > span/4.39 || len(values) < 4 || values[0]-step*1.001 > low || values[len(values)-1]+step*1.001 < low+span {
			t.Fatalf("from %v over %v: %v by %v", low, span, values, step)
		}
	}
}
