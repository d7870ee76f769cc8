package plane_test

import (
	"math"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/viewtest"
)

// eachStep visits the first steps of every example with a line in the plane, under several settings.
func eachStep(t *testing.T, visit func(*testing.T, *scene.Stage, *app.App)) {
	st := testkit.Stage(t, "en")
	for _, id := range dataset.ExampleIDs() {
		opened := testkit.Example(id)
		if !opened.Suits(document.PlaneView) || opened.Doc.Transformed() {
			continue
		}
		t.Run(id, func(t *testing.T) {
			for _, values := range []settings.Values{{}, {"standardize": true, "x0": -2.0}, {"eta": 0.25, "zero": "negative", "start": []float64{0.5, 1, -1}}} {
				a := testkit.Example(id)
				a.Set(values)
				for step := 1; step <= 8; step++ {
					testkit.Seek(a, step)
					visit(t, st, a)
				}
			}
		})
	}
}

func TestEveryFrameIsARealClassifier(t *testing.T) {
	eachStep(t, func(t *testing.T, st *scene.Stage, a *app.App) {
		yx, last := a.Player.Problem.YX(a.Player.Now.Row), 0.0
		for _, phase := range []float64{0, 0.3, 0.6, 0.75, 0.9, 1} {
			s := a.State().At(a.Player.Now.T, phase)
			f, share := viewtest.Draw(st, s), viewtest.Swing(phase)
			if share < last || phase == 0 && share != 0 || phase == 1 && share != 1 {
				t.Fatalf("the swing is at %v in phase %v", share, phase)
			}
			last = share
			w := slices.Clone(a.Player.Now.Before)
			for j := range w {
				w[j] += share * a.Doc.Settings.Eta * yx[j]
			}
			viewtest.CheckClassifier(t, st, s, f, w)
			rule := a.Player.Problem.Space().Rule(w)
			for _, path := range viewtest.BoldStrokes(f.Back, scene.Strong) {
				for _, end := range path {
					if x, y := viewtest.Camera(st, s).ToData(end); a.Player.WF() != nil && math.Abs(engine.Dot(rule, []float64{1, x, y})) > 1e-9*engine.Norm(rule)*(1+math.Hypot(x, y)) {
						t.Fatalf("t = %d, phase %v: (%v, %v) is not on the line %v", a.Player.Now.T, phase, x, y, rule)
					}
				}
			}
		}
	})
}

func TestArrowsLieTipToTailAtOneScale(t *testing.T) {
	seen := 0
	eachStep(t, func(t *testing.T, st *scene.Stage, a *app.App) {
		f := viewtest.Draw(st, a.State())
		old, step, sum := viewtest.Arrows(f, scene.Muted), viewtest.Arrows(f, scene.Correction), viewtest.Arrows(f, scene.Strong)
		if len(old) != 1 || len(step) != 1 || len(sum) != 1 {
			return // one has no length in the plane
		}
		seen++
		if old[0].Tip.Sub(step[0].Tail).Len()+step[0].Tip.Sub(sum[0].Tip).Len()+old[0].Tail.Sub(sum[0].Tail).Len() > 1e-6 {
			t.Fatalf("t = %d: %v + %v is drawn as %v", a.Player.Now.T, old, step, sum)
		}
		scale := sum[0].Offset().Len() / math.Hypot(a.Player.Now.W[1], a.Player.Now.W[2])
		for drawn, v := range map[viewtest.Arrow][]float64{old[0]: a.Player.Now.Before, sum[0]: a.Player.Now.W} {
			if drawn.Offset().Sub(geom.Vec2{X: v[1], Y: -v[2]}.Times(scale)).Len() > 1e-6 {
				t.Fatalf("t = %d: %v is drawn as %v at scale %v", a.Player.Now.T, v, drawn, scale)
			}
		}
		if sum[0].Offset().Unit().Sub(f.Line().Normal).Len() > 1e-9 {
			t.Fatalf("t = %d: w is not at right angles to its line", a.Player.Now.T)
		}
	})
	if seen < 100 {
		t.Errorf("only %d steps had three arrows", seen)
	}
}

func fromStart(t *testing.T, zero string, w ...float64) *app.App {
	return testkit.Rows(t, settings.Values{"start": w, "zero": zero}, []float64{-1, -1, 1}, []float64{1, 1, -1})
}

func TestAVerticalLine(t *testing.T) {
	st, a := testkit.Stage(t, "en"), fromStart(t, "mistake", -1, 2, 0)
	lines, x := viewtest.BoldStrokes(viewtest.Draw(st, a.State()).Back, scene.Strong), viewtest.Camera(st, a.State()).ToScreen(0.5, 0).X
	if len(lines) != 1 || math.Abs(lines[0][0].X-x)+math.Abs(lines[0][1].X-x) > 1e-9 || math.Abs(lines[0][0].Y-lines[0][1].Y) < st.Size.Y {
		t.Errorf("drawn as %v, want x = %v", lines, x)
	}
}

func TestWithoutALineThePlaneIsOneClassOrNeither(t *testing.T) {
	for _, c := range []struct {
		zero, label string
		bias, side  float64
	}{
		{"mistake", "plot.zero", 0, 0},
		{"negative", "plot.zeroNegative", 0, -1},
		{"positive", "plot.zeroPositive", 0, 1},
		{"negative", "plot.noLinePositive", 2, 1},
		{"mistake", "plot.noLineNegative", -1e-9, -1},
	} {
		st := testkit.Stage(t, "en")
		f := viewtest.Draw(st, fromStart(t, c.zero, c.bias, 0, 0).State())
		side := math.Copysign(f.Ground.Tint, f.Ground.Side.Distance(geom.Vec2{}))
		if side != c.side || f.Line().Normal != (geom.Vec2{}) || viewtest.BoldStrokes(f.Back, scene.Strong) != nil || !viewtest.HasLabel(st, f, c.label) {
			t.Errorf("%+v: ground %+v, labels %v", c, f.Ground, f.Frame.Labels)
		}
	}
}

func TestALineOutsideTheViewGetsAMarker(t *testing.T) {
	for _, w := range [][]float64{{-50, 1, 0}, {1e90, -1e-90, 0}} {
		st := testkit.Stage(t, "en")
		f := viewtest.Draw(st, fromStart(t, "mistake", w...).State())
		pointsRight := func(s scene.Shape) bool {
			return s.Width > 0 && len(s.Path) == 3 && s.Path[1].X > st.Size.X-40 && s.Path[1].X > max(s.Path[0].X, s.Path[2].X)
		}
		if viewtest.BoldStrokes(f.Back, scene.Strong) != nil || !slices.ContainsFunc(f.Front, pointsRight) || !viewtest.HasLabel(st, f, "plot.offScreen") {
			t.Errorf("w = %v: shapes %v", w, f.Front)
		}
	}
}

func TestTheLineStaysWhileAnEditIsWorkedOut(t *testing.T) {
	for _, values := range []settings.Values{{"x0": 0.5}, {"standardize": true}} {
		st, a := testkit.Stage(t, "en"), testkit.Example("thin")
		a.Set(values)
		testkit.Seek(a, 3)
		before := viewtest.Draw(st, a.State()).Ground.Side
		edit.Remove(a, edit.InPlot, 0)
		if during := viewtest.Draw(st, a.State()).Ground.Side; a.Player.Now != nil || during != before {
			t.Errorf("%v: from %v to %v", values, before, during)
		}
	}
}

func TestAVeilHidesTheLine(t *testing.T) {
	a := testkit.Example("noisy")
	testkit.Seek(a, 3)
	a.Display.Staging.Veil = display.VeilLine
	f := viewtest.Draw(testkit.Stage(t, "en"), a.State())
	if f.Ground.Tint != 0 || f.Front != nil || viewtest.BoldStrokes(f.Back, scene.Strong) != nil || len(f.Marks) != a.Doc.Points.Len() {
		t.Errorf("tint %v, %d shapes in front, %d marks", f.Ground.Tint, len(f.Front), len(f.Marks))
	}
}

func TestAGripIsNamedButNotExported(t *testing.T) {
	for grip, key := range map[display.Grip]string{display.LineGrip: "plot.dragLine", display.TipGrip: "plot.dragTip"} {
		st, a := testkit.Stage(t, "en"), testkit.Example("random")
		testkit.Seek(a, 1)
		a.Display.Pointing.Grip = grip
		if !viewtest.HasLabel(st, viewtest.Draw(st, a.State()), key) {
			t.Errorf("no %s", key)
		}
		st = st.ForExport()
		if viewtest.HasLabel(st, viewtest.Draw(st, a.State()), key) {
			t.Errorf("%s is exported", key)
		}
	}
}

func TestSmallSetsAreFittedWithTheOrigin(t *testing.T) {
	for _, c := range []struct {
		rows   [][]float64
		origin bool
	}{
		{rows: [][]float64{{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}, origin: true},
		{rows: [][]float64{{-50, 70, 1}}, origin: true},
		{rows: [][]float64{{200, 0.2, -1}, {800, 0.8, 1}}, origin: true},
		{rows: [][]float64{{1000, 1000, 1}, {1001, 1002, -1}}, origin: false},
	} {
		st, a := testkit.Stage(t, "en"), testkit.Rows(t, nil, c.rows...)
		testkit.Seek(a, 1)
		origin, _ := st.PlaceOnScreen(a.State(), []float64{0, 0})
		w := viewtest.Arrows(viewtest.Draw(st, a.State()), scene.Strong)[0]
		if (w.Tail == origin) != c.origin {
			t.Errorf("%v: w starts at %v, and the origin is at %v", c.rows, w.Tail, origin)
		}
	}
	far := testkit.Example("far").Doc.Windows[document.PlaneView]
	if far.HalfX > 1.5 {
		t.Errorf("the far cloud is lost in %+v", far)
	}
}

func TestAmongFewPointsWIsReadOffTheGrid(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Rows(t, nil, []float64{3, 3, 1}, []float64{4, 3, 1}, []float64{1, 1, -1})
	testkit.Seek(a, 2)
	want, _ := st.PlaceOnScreen(a.State(), []float64{2, 2})
	w := viewtest.Arrows(viewtest.Draw(st, a.State()), scene.Strong)[0]
	if w.Tip.Sub(want).Len() > 1e-9 {
		t.Errorf("w = (0, 2, 2) ends at %v, want %v", w.Tip, want)
	}
}

func TestOnTheNumberLineWPointsFromTheThresholdToThePositiveSide(t *testing.T) {
	for _, w := range [][]float64{{-4, 2}, {5, -2}} {
		st, a := testkit.Stage(t, "en"), testkit.Rows(t, settings.Values{"start": w}, []float64{1, -1}, []float64{3, 1}, []float64{4, -1})
		f := viewtest.Draw(st, a.State())
		viewtest.CheckClassifier(t, st, a.State(), f, w)
		threshold, _ := st.PlaceOnScreen(a.State(), []float64{-w[0] / w[1]})
		arrow := viewtest.Arrows(f, scene.Strong)[0].Offset()
		if math.Abs(f.Line().Distance(threshold)) > 1e-9 || arrow.X*w[1] <= 0 || arrow.Y != 0 {
			t.Errorf("w = %v is drawn as %v, with the line %v", w, arrow, f.Line())
		}
	}
}
