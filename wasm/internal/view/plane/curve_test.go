package plane_test

import (
	"math"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/viewtest"
)

// tintAt returns the distance that the canvas has at a place, to within a tile's bend.
func tintAt(f viewtest.Picture, at geom.Vec2) float64 {
	for _, tile := range f.Ground.Side.Tiles(f.Size) {
		x, y := (at.X-tile.Low.X)/(tile.High.X-tile.Low.X), (at.Y-tile.Low.Y)/(tile.High.Y-tile.Low.Y)
		if min(x, y) >= 0 && max(x, y) <= 1 {
			d := tile.Distances
			return (1-y)*((1-x)*d[0]+x*d[1]) + y*((1-x)*d[2]+x*d[3])
		}
	}
	return 0
}

func TestEveryFrameOfACurveIsARealClassifier(t *testing.T) {
	st, seen := testkit.Stage(t, "en"), 0
	for seed, c := range []struct {
		dim     int
		formula []string
	}{
		{2, engine.CircleTerms(2)},
		{2, engine.ProductTerms(2)},
		{2, engine.PolynomialTerms(2, 3)},
		{2, []string{"|x1-x2|", "sin(3x1)"}},
		{1, engine.PolynomialTerms(1, 3)},
	} {
		values := settings.Values{"transform": c.formula, "standardize": seed%2 == 0, "x0": 0.5}
		a := testkit.Rows(t, values, viewtest.SeededRows(uint64(seed), 40, c.dim, 0, 1)...)
		testkit.Seek(a, 4)
		for _, phase := range []float64{0.1, 0.7, 0.85, 1} {
			s := a.State().At(a.Player.Now.T, phase)
			f := viewtest.Draw(st, s)
			for i := range s.Doc.Points.Len() {
				at, _ := st.Spot(i)
				score := s.Player.Now.Margin(i, viewtest.Swing(phase)) * float64(s.Doc.Points.Y(i))
				if math.Abs(f.Ground.Side.Distance(at)) < 0.6 {
					continue
				}
				seen++
				if !(tintAt(f, at)*score > 0) {
					t.Fatalf("%v at phase %v: point %d has the score %v and the tint %v", c.formula, phase, i, score, tintAt(f, at))
				}
			}
			if viewtest.Arrows(f, scene.Strong) != nil {
				t.Errorf("%v: no arrow is normal to a curve", c.formula)
			}
		}
	}
	if seen < 700 {
		t.Errorf("only %d points were clear of the curves", seen)
	}
}

func TestACircleIsRoundAtAnyZoom(t *testing.T) {
	st := testkit.Stage(t, "en")
	a := testkit.Rows(t, settings.Values{"transform": engine.CircleTerms(2), "start": []float64{1, 0, 0, -1}}, []float64{0, 0, 1})
	for _, half := range []float64{100, 2, 0.1, 1e-7} {
		a.SetWindow(document.PlaneView, document.Window{X: 0.6, Y: 0.8, HalfX: half, HalfY: half, Stretch: 1})
		f, camera := viewtest.Draw(st, a.State()), viewtest.Camera(st, a.State())
		paths := f.Ground.Side.Paths(f.Size)
		if len(paths) != 1 {
			t.Fatalf("at %v there are %d pieces", half, len(paths))
		}
		for i, at := range paths[0][1:] {
			pixels := (math.Hypot(camera.ToData(at.Toward(paths[0][i], 0.5))) - 1) * f.Size.Y / (2 * half)
			if math.Abs(pixels) > 0.4 {
				t.Fatalf("at %v the curve is %v pixels off", half, pixels)
			}
		}
	}
}

func TestWhereAFormulaHasNoValueIsHatched(t *testing.T) {
	st := testkit.Stage(t, "en")
	a := testkit.Rows(t, settings.Values{"transform": []string{"sqrt(x1)", "x2"}}, []float64{1, 0, 1}, []float64{0.2, 1, -1})
	a.SetWindow(document.PlaneView, document.UnitWindow)
	for step := range 2 {
		testkit.Seek(a, step)
		f := viewtest.Draw(st, a.State())
		named := slices.ContainsFunc(st.Legend(a.State()), func(item scene.LegendItem) bool { return item.Swatch == "hatched" })
		if !math.IsNaN(tintAt(f, geom.Vec2{X: 395, Y: 100})) || math.IsNaN(tintAt(f, geom.Vec2{X: 405, Y: 100})) || !named {
			t.Errorf("step %d: the left half must be hatched, and the legend must say why", step)
		}
	}
}
