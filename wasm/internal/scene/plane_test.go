package scene_test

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
)

// A picture is a frame with its first pane at hand.
type picture struct {
	scene.Pane
	frame scene.Frame
}

func draw(st *scene.Stage, s app.State) picture {
	frame := st.Draw(s)
	return picture{Pane: frame.Panes[0], frame: frame}
}

func (f picture) line() geom.Line { return f.Ground.Side.(geom.Line) }

func boldStrokes(layer []scene.Shape, ink scene.Ink) (paths [][]geom.Vec2) {
	for _, shape := range layer {
		if shape.Ink == ink && shape.Width >= 2 && len(shape.Path) == 2 {
			paths = append(paths, shape.Path)
		}
	}
	return paths
}

type arrow struct{ tail, tip geom.Vec2 }

func (a arrow) offset() geom.Vec2 { return a.tip.Sub(a.tail) }

// arrows finds each shaft that is followed by its head.
func arrows(f picture, ink scene.Ink) (found []arrow) {
	for i, head := range f.Front {
		if i > 0 && head.Width == 0 && head.Ink == ink && f.Front[i-1].Ink == ink && f.Front[i-1].Width >= 2 {
			found = append(found, arrow{f.Front[i-1].Path[0], head.Path[0]})
		}
	}
	return found
}

func hasLabel(st *scene.Stage, f picture, key string) bool {
	return slices.ContainsFunc(f.frame.Labels, func(l scene.Label) bool { return l.Words == st.Words.Plain(key) })
}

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

// checkClassifier holds a frame's tint, line and halos to the weights w.
func checkClassifier(t *testing.T, st *scene.Stage, s app.State, f picture, w []float64) {
	t.Helper()
	var halos []geom.Vec2
	for _, mark := range f.Marks {
		if mark.Ink == scene.Mistake {
			halos = append(halos, mark.At)
		}
	}
	for i := range s.Doc.Points.Len() {
		margin := engine.Dot(w, s.Player.Problem.YX(i))
		at, _ := st.Spot(i)
		clear := math.Abs(margin) > 1e-6*engine.Norm(w)*s.Player.Verdict.R
		if side := f.Ground.Side.Distance(at) * float64(s.Doc.Points.Y(i)); clear && side*margin < 0 && math.Abs(side) > 1e-3 {
			t.Fatalf("t = %d, phase %v: point %d has margin %v, but is %v pixels on its side", s.Player.Now.T, s.Player.Phase, i, margin, side)
		}
		if wrong := s.Doc.Settings.Zero.Wrong(margin, s.Doc.Points.Y(i)); clear && wrong && !slices.Contains(halos, at) || clear && !wrong && s.Doc.HasView(document.PlaneView) && slices.Contains(halos, at) {
			t.Fatalf("t = %d, phase %v: point %d has margin %v and the wrong halo", s.Player.Now.T, s.Player.Phase, i, margin)
		}
	}
	if s.Player.Phase == 1 && len(halos) != s.Player.Now.Mistakes {
		t.Fatalf("t = %d: %d halos for %d mistakes", s.Player.Now.T, len(halos), s.Player.Now.Mistakes)
	}
	for _, path := range boldStrokes(f.Back, scene.Strong) {
		if s.Player.Answered(engine.Separable) && math.Abs(f.Ground.Side.Distance(path[0]))+math.Abs(f.Ground.Side.Distance(path[1])) > 1e-6 {
			t.Fatalf("t = %d: the line %v is not where the tint changes", s.Player.Now.T, path)
		}
	}
}

func TestEveryFrameIsARealClassifier(t *testing.T) {
	eachStep(t, func(t *testing.T, st *scene.Stage, a *app.App) {
		yx, last := a.Player.Problem.YX(a.Player.Now.Row), 0.0
		for _, phase := range []float64{0, 0.3, 0.6, 0.75, 0.9, 1} {
			s := a.State().At(a.Player.Now.T, phase)
			f, share := draw(st, s), scene.Swing(phase)
			if share < last || phase == 0 && share != 0 || phase == 1 && share != 1 {
				t.Fatalf("the swing is at %v in phase %v", share, phase)
			}
			last = share
			w := slices.Clone(a.Player.Now.Before)
			for j := range w {
				w[j] += share * a.Doc.Settings.Eta * yx[j]
			}
			checkClassifier(t, st, s, f, w)
			rule := a.Player.Problem.Space().Rule(w)
			for _, path := range boldStrokes(f.Back, scene.Strong) {
				for _, end := range path {
					if x, y := st.Camera(s).ToData(end); a.Player.WF() != nil && math.Abs(engine.Dot(rule, []float64{1, x, y})) > 1e-9*engine.Norm(rule)*(1+math.Hypot(x, y)) {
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
		f := draw(st, a.State())
		old, step, sum := arrows(f, scene.Muted), arrows(f, scene.Correction), arrows(f, scene.Strong)
		if len(old) != 1 || len(step) != 1 || len(sum) != 1 {
			return // one has no length in the plane
		}
		seen++
		if old[0].tip.Sub(step[0].tail).Len()+step[0].tip.Sub(sum[0].tip).Len()+old[0].tail.Sub(sum[0].tail).Len() > 1e-6 {
			t.Fatalf("t = %d: %v + %v is drawn as %v", a.Player.Now.T, old, step, sum)
		}
		scale := sum[0].offset().Len() / math.Hypot(a.Player.Now.W[1], a.Player.Now.W[2])
		for drawn, v := range map[arrow][]float64{old[0]: a.Player.Now.Before, sum[0]: a.Player.Now.W} {
			if drawn.offset().Sub(geom.Vec2{X: v[1], Y: -v[2]}.Times(scale)).Len() > 1e-6 {
				t.Fatalf("t = %d: %v is drawn as %v at scale %v", a.Player.Now.T, v, drawn, scale)
			}
		}
		if sum[0].offset().Unit().Sub(f.line().Normal).Len() > 1e-9 {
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
	lines, x := boldStrokes(draw(st, a.State()).Back, scene.Strong), st.Camera(a.State()).ToScreen(0.5, 0).X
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
		f := draw(st, fromStart(t, c.zero, c.bias, 0, 0).State())
		side := math.Copysign(f.Ground.Tint, f.Ground.Side.Distance(geom.Vec2{}))
		if side != c.side || f.line().Normal != (geom.Vec2{}) || boldStrokes(f.Back, scene.Strong) != nil || !hasLabel(st, f, c.label) {
			t.Errorf("%+v: ground %+v, labels %v", c, f.Ground, f.frame.Labels)
		}
	}
}

func TestALineOutsideTheViewGetsAMarker(t *testing.T) {
	for _, w := range [][]float64{{-50, 1, 0}, {1e90, -1e-90, 0}} {
		st := testkit.Stage(t, "en")
		f := draw(st, fromStart(t, "mistake", w...).State())
		pointsRight := func(s scene.Shape) bool {
			return s.Width > 0 && len(s.Path) == 3 && s.Path[1].X > st.Size.X-40 && s.Path[1].X > max(s.Path[0].X, s.Path[2].X)
		}
		if boldStrokes(f.Back, scene.Strong) != nil || !slices.ContainsFunc(f.Front, pointsRight) || !hasLabel(st, f, "plot.offScreen") {
			t.Errorf("w = %v: shapes %v", w, f.Front)
		}
	}
}

func TestTheLineStaysWhileAnEditIsWorkedOut(t *testing.T) {
	for _, values := range []settings.Values{{"x0": 0.5}, {"standardize": true}} {
		st, a := testkit.Stage(t, "en"), testkit.Example("thin")
		a.Set(values)
		testkit.Seek(a, 3)
		before := draw(st, a.State()).Ground.Side
		edit.Remove(a, edit.InPlot, 0)
		if during := draw(st, a.State()).Ground.Side; a.Player.Now != nil || during != before {
			t.Errorf("%v: from %v to %v", values, before, during)
		}
	}
}

func TestAVeilHidesTheLine(t *testing.T) {
	a := testkit.Example("noisy")
	testkit.Seek(a, 3)
	a.Display.Staging.Veil = display.VeilLine
	f := draw(testkit.Stage(t, "en"), a.State())
	if f.Ground.Tint != 0 || f.Front != nil || boldStrokes(f.Back, scene.Strong) != nil || len(f.Marks) != a.Doc.Points.Len() {
		t.Errorf("tint %v, %d shapes in front, %d marks", f.Ground.Tint, len(f.Front), len(f.Marks))
	}
}

func TestACloudIsStampedOnceForAWholeRun(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("random")
	edit.Generate(a, dataset.Recipe{N: 5000})
	testkit.Seek(a, 1)
	version := draw(st, a.State()).Ground.Cloud.Version
	testkit.Seek(a, 2)
	if f := draw(st, a.State()); f.Ground.Cloud.Version != version || len(f.Marks) > 1000 {
		t.Errorf("a step gave version %d after %d, and %d marks", f.Ground.Cloud.Version, version, len(f.Marks))
	}
	edit.Flip(a, edit.InPlot, 0)
	if draw(st, a.State()).Ground.Cloud.Version == version {
		t.Error("an edit left the cloud as it was")
	}
}

func TestExtremeValuesStayDrawable(t *testing.T) {
	st := testkit.Stage(t, "en")
	sizes := []float64{5e-324, 1e-160, 1, 1e100}
	for _, x := range sizes {
		for _, y := range sizes {
			for _, values := range []settings.Values{{}, {"standardize": true}, {"eta": 1e-100, "x0": 0.0}, {"x0": 1e100}, {"start": []float64{1e100, 1e-300, 0}}} {
				values["limit"], values["pocket"] = 5.0, true
				a := testkit.Rows(t, values, []float64{x, y, 1}, []float64{-x, 0, -1}, []float64{0, -y, 1})
				a.Display.Pinned = display.OnRho
				a.Display.Set(display.BestLine, true)
				a.Display.Select(0)
				testkit.Seek(a, 2)
				for _, view := range []string{document.PlaneView, "angle"} {
					a.SetViews(view)
					for _, zoom := range []float64{1, 1e11, 1e-30} {
						a.SetWindow(a.Doc.Views[0], st.Camera(a.State()).Moved(geom.Vec2{}, geom.Vec2{}, zoom))
						if !testkit.Drawable(st.Draw(a.State())) || a.Player.Now != nil && !testkit.Drawable(st.Draw(a.State().At(a.Player.Now.T, 0.1))) {
							t.Errorf("(%v, %v), %v, view %s, zoom %v", x, y, values, view, zoom)
						}
					}
				}
			}
		}
	}
}
