package parts_test

import (
	"math"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/viewtest"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/view/plane"
)

// A sketch is the plane view with another drawing.
type sketch struct {
	scene.View
	paint func(*scene.Painter, *scene.Viewport)
}

func (s sketch) Draw(p *scene.Painter, v *scene.Viewport) { s.paint(p, v) }

func TestACurveIsTintedDashedAndNamed(t *testing.T) {
	const radius, inkedShare = 100, 8.0 / (8 + 6)
	st := testkit.Stage(t, "en")
	a := testkit.Rows(t, settings.Values{"transform": engine.CircleTerms(2), "start": []float64{1, 0, 0, -1}}, []float64{0, 0, 1})
	a.SetWindow(document.PlaneView, document.Window{HalfX: 3, HalfY: 3, Stretch: 1})
	st.Views = []scene.View{sketch{plane.View{}, func(p *scene.Painter, v *scene.Viewport) {
		parts.DrawWithSides(p, v, v.Boundary(v.W), 1)
		parts.DrawNamed(p, v.Boundary(v.W), parts.TargetPen, scene.Text{Words: "name"}, parts.NearEnds)
	}}}
	f := viewtest.Draw(st, a.State())
	curve := f.Ground.Side
	if !(curve.Distance(f.Size.Times(0.5)) > 0 && curve.Distance(geom.Vec2{}) < 0) || f.Back[0].Ink != scene.Strong {
		t.Fatalf("ground %+v, and first the stroke %v", f.Ground, f.Back[0])
	}
	inked := 0.0
	for _, dash := range f.Back[1:] {
		inked += geom.Length(dash.Path)
		for _, at := range dash.Path {
			if math.Abs(curve.Distance(at)) > 0.1 {
				t.Fatalf("a dash passes %v", at)
			}
		}
	}
	if share := inked / (2 * math.Pi * radius); math.Abs(share-inkedShare) > 0.01 {
		t.Errorf("the dashes cover %v of the curve", share)
	}
	if gap := math.Abs(curve.Distance(f.Frame.Labels[0].At)); gap < 8 || gap > 25 {
		t.Errorf("the name is %v from the curve", gap)
	}
}

func TestTheBandOfRhoReachesTheNearestPoint(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("random")
	a.Display.Pinned = display.OnRho
	shapes := viewtest.Inked(viewtest.Draw(st, a.State()), scene.Target)
	band := shapes[slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Width == 0 })]
	target := st.Active(a.State()).Boundary(a.Player.WF())
	nearest, _ := st.Spot(a.Player.Verdict.Nearest)
	var low, high float64
	for _, corner := range band.Path {
		low = min(low, target.Distance(corner))
		high = max(high, target.Distance(corner))
	}
	if want := math.Abs(target.Distance(nearest)); math.Abs(low+want)+math.Abs(high-want) > 0.01 {
		t.Errorf("the band is from %v to %v, and the nearest point at %v", low, high, want)
	}
}
