package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
)

var screen = geom.XY(800, 600)

func TestTheCameraShowsItsWindowWithEqualScales(t *testing.T) {
	c := NewCamera(document.Window{X: 10, Y: -2, HalfX: 2, HalfY: 3, Stretch: 1}, screen)
	for data, want := range map[geom.Vec2]geom.Vec2{{X: 10, Y: -2}: {X: 400, Y: 300}, {X: 10, Y: 1}: {X: 400}, {X: 13, Y: -2}: {X: 700, Y: 300}} {
		got := c.ToScreen(data.X, data.Y)
		if x, y := c.ToData(want); got != want || (geom.XY(x, y)) != data {
			t.Errorf("%v is at %v, and %v shows (%v, %v)", data, got, want, x, y)
		}
	}
}

func TestMovedKeepsWhatIsUnderThePointer(t *testing.T) {
	c := NewCamera(document.Window{X: 1, Y: 2, HalfX: 50, HalfY: 0.3, Stretch: 90}, screen)
	from, to := geom.XY(120, 500), geom.XY(640, 33)
	for _, zoom := range []float64{1, 0.3, 7} {
		moved := NewCamera(c.Moved(from, to, zoom), screen)
		if got := moved.ToScreen(c.ToData(from)); got.Sub(to).Len() > 1e-9 || math.Abs(moved.scale.Y/c.scale.Y-zoom) > 1e-9 {
			t.Errorf("zoom %v: at %v, scale %v", zoom, got, moved.scale)
		}
	}
}

func TestClipSegment(t *testing.T) {
	for _, c := range []struct {
		from, to geom.Vec2
		want     []geom.Vec2
	}{
		{geom.XY(1, 2), geom.XY(3, 4), []geom.Vec2{{X: 1, Y: 2}, {X: 3, Y: 4}}},
		{geom.XY(-800, 5), geom.XY(2400, 5), []geom.Vec2{{X: 0, Y: 5}, {X: 800, Y: 5}}},
		{geom.XY(100, 700), geom.XY(100, 500), []geom.Vec2{{X: 100, Y: 600}, {X: 100, Y: 500}}},
		{geom.XY(-50, 10), geom.XY(10, -50), nil},
		{geom.XY(900, 0), geom.XY(900, 600), nil},
	} {
		from, to, visible := geom.ClipSegment(c.from, c.to, geom.Edges(screen, 0)...)
		if visible != (c.want != nil) || visible && from.Sub(c.want[0]).Len()+to.Sub(c.want[1]).Len() > 1e-9 {
			t.Errorf("%v to %v: %v to %v, visible %v", c.from, c.to, from, to, visible)
		}
	}
}

func TestClipPolygon(t *testing.T) {
	sides := geom.Edges(screen, 0)
	got := geom.ClipPolygon([]geom.Vec2{{X: -100, Y: 0}, {X: 100, Y: 0}, {X: 100, Y: 200}}, sides...)
	if want := []geom.Vec2{{X: 0, Y: 0}, {X: 100, Y: 0}, {X: 100, Y: 200}, {X: 0, Y: 100}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := geom.ClipPolygon([]geom.Vec2{{X: -9, Y: 0}, {X: -1, Y: 0}, {X: -1, Y: 9}}, sides...); got != nil {
		t.Errorf("off screen: %v", got)
	}
}

func TestTicksAreRoundSpacedAndComplete(t *testing.T) {
	if values, step := ticks(-1.2, 1.2, 0.3); step != 0.5 || !slices.Equal(values, []float64{-1, -0.5, 0, 0.5, 1}) {
		t.Errorf("%v by %v", values, step)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		span := math.Pow(10, 260*random.Float64()-130)
		low := span * 100 * random.NormFloat64()
		values, step := ticks(low, low+span, span/11)
		if step < span/11 || step > span/4.39 || len(values) < 4 || values[0]-step*1.001 > low || values[len(values)-1]+step*1.001 < low+span {
			t.Fatalf("from %v over %v: %v by %v", low, span, values, step)
		}
	}
}
