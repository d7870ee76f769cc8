package weights_test

import (
	"math"
	"math/rand/v2"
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
	"plaviz/wasm/internal/view/parts"
)

// inWeights returns an app that shows n seeded points in the Weights view.
func inWeights(t *testing.T, n, dim int, noise float64, values settings.Values) *app.App {
	random := rand.New(rand.NewPCG(uint64(n), uint64(dim)))
	var rows [][]float64
	for len(rows) < n {
		x := make([]float64, dim)
		for j := range x {
			x[j] = math.Round(200*random.Float64()-100) / 100
		}
		score := engine.Dot(x, []float64{1, -0.7, 0.4, 0.3})
		if random.Float64() < noise {
			score = -score
		}
		if math.Abs(score) > 0.15 {
			rows = append(rows, append(x, math.Copysign(1, score)))
		}
	}
	a := testkit.Rows(t, values, rows...)
	a.SetViews("weights")
	return a
}

// wholeSpaces returns work whose picture holds all weights.
func wholeSpaces(t *testing.T) map[string]*app.App {
	turned := inWeights(t, 8, 2, 0, nil)
	turned.SetWindow("weights", document.Window{X: 0.1, HalfX: 1.1, HalfY: 1.1, Stretch: 1, Yaw: 0.6, Pitch: -0.4})
	return map[string]*app.App{
		"globe":         inWeights(t, 8, 2, 0, nil),
		"turned":        turned,
		"noisy":         inWeights(t, 12, 2, 0.3, nil),
		"standardized":  inWeights(t, 8, 2, 0, settings.Values{"standardize": true, "x0": -2.0}),
		"three, no x0":  inWeights(t, 8, 3, 0, settings.Values{"x0": 0.0}),
		"an idle bias":  inWeights(t, 8, 2, 0, settings.Values{"x0": 0.0, "start": []float64{5, 0, 1}}),
		"one feature":   inWeights(t, 8, 1, 0, nil),
		"a large globe": inWeights(t, 60, 2, 0, nil),
	}
}

// dotOfW returns where w is drawn, and whether it is.
func dotOfW(f viewtest.Picture) (at geom.Vec2, drawn bool) {
	for _, shape := range f.Front {
		if shape.Width == 0 && shape.Ink == scene.Strong && len(shape.Path) > 3 {
			return shape.Path[0].Toward(shape.Path[len(shape.Path)/2], 0.5), true
		}
	}
	return at, false
}

// litWall returns the wall that pointing at point i lights.
func litWall(st *scene.Stage, s app.State, i int) []geom.Vec2 {
	s.Display.Pointing.Point = i
	for _, shape := range viewtest.Draw(st, s).Front {
		if shape.Width == 3 && shape.Ink == map[int]scene.Ink{1: scene.Positive, -1: scene.Negative}[s.Doc.Points.Y(i)] {
			return shape.Path
		}
	}
	return nil
}

func timesCrossed(path []geom.Vec2, a, b geom.Vec2) (count int) {
	left := func(from, to, p geom.Vec2) bool { return to.Sub(from).Perp().Dot(p.Sub(from)) < 0 }
	for i := 1; i < len(path); i++ {
		p, q := path[i-1], path[i]
		if left(a, b, p) != left(a, b, q) && left(p, q, a) != left(p, q, b) {
			count++
		}
	}
	return count
}

func levelAt(f viewtest.Picture, at geom.Vec2) byte {
	shade := f.Ground.Shade
	k := float64(shade.Width) / f.Size.X
	return shade.Levels[int(at.Y*k)*shade.Width+int(at.X*k)]
}

// A sighting is w on screen, clear of all walls.
type sighting struct {
	at       geom.Vec2
	margins  []float64
	mistakes int
	level    byte
}

func sight(st *scene.Stage, s app.State) (sighting, bool) {
	f, w := viewtest.Draw(st, s), s.Player.Now.Between(viewtest.Swing(s.Player.Phase))
	at, drawn := dotOfW(f)
	if !drawn || engine.IsZero(w) || levelAt(f, at) == 0 { // the paper begins at the rim
		return sighting{}, false
	}
	for i := range s.Doc.Points.Len() {
		if math.Abs(math.Cos(engine.Angle(w, s.Player.Problem.YX(i)))) < 0.02 {
			return sighting{}, false
		}
	}
	return sighting{at: at, margins: s.Player.Problem.Margins(nil, w), mistakes: s.Player.Problem.Mistakes(w, s.Doc.Settings.Zero), level: levelAt(f, at)}, true
}

// sightings sets w by hand, ever nearer to w_f if there is one.
func sightings(t *testing.T, st *scene.Stage, a *app.App) (all []sighting) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 60 {
		w := make([]float64, a.Doc.Width())
		for j := range w {
			w[j] = random.NormFloat64()
			if a.Player.WF() != nil {
				w[j] += a.Player.WF()[j] * float64(trial) / 4
			}
		}
		edit.MoveLine(a, w)
		testkit.Settle(a)
		seen, clear := sight(st, a.State())
		if clear {
			all = append(all, seen)
		}
	}
	if len(all) < 10 {
		t.Fatalf("w was seen %d times", len(all))
	}
	return all
}

func TestAWallIsCrossedExactlyWhenItsPointChangesSides(t *testing.T) {
	for name, a := range wholeSpaces(t) {
		st := testkit.Stage(t, "en")
		seen := sightings(t, st, a)
		for i := range a.Doc.Points.Len() {
			wall := litWall(st, a.State(), i)
			for _, other := range seen[1:] {
				changes := (seen[0].margins[i] > 0) != (other.margins[i] > 0)
				if changes != (timesCrossed(wall, seen[0].at, other.at)%2 == 1) {
					t.Fatalf("%s: from %v to %v, point %d changes: %v", name, seen[0].at, other.at, i, changes)
				}
			}
		}
	}
}

func TestTheShadeUnderWIsItsMistakesAndThePatchIsNone(t *testing.T) {
	for name, a := range wholeSpaces(t) {
		seen := sightings(t, testkit.Stage(t, "en"), a)
		for _, one := range seen {
			if (one.level == scene.PatchLevel) != (one.mistakes == 0) {
				t.Fatalf("%s: level %d for %d mistakes", name, one.level, one.mistakes)
			}
			for _, other := range seen {
				if one.mistakes == other.mistakes && one.level != other.level || one.mistakes < other.mistakes && one.level >= other.level {
					t.Fatalf("%s: levels %d and %d for %d and %d mistakes", name, one.level, other.level, one.mistakes, other.mistakes)
				}
			}
		}
	}
}

func TestTheSliceKeepsWOnItsTrueSideOfEveryWallAsItTurns(t *testing.T) {
	st, a := testkit.Stage(t, "en"), inWeights(t, 14, 4, 0, nil)
	testkit.Seek(a, engine.MaxLimit)
	checked := 0
	for step := 1; step <= a.Player.Run.Len(); step++ {
		for _, phase := range []float64{0.3, 0.7, 0.85, 1} {
			s := a.State().At(step, phase)
			seen, clear := sight(st, s)
			if !clear {
				continue
			}
			checked++
			if (seen.level == scene.PatchLevel) != (seen.mistakes == 0) {
				t.Errorf("step %d: level %d for %d mistakes", step, seen.level, seen.mistakes)
			}
			for i, margin := range seen.margins {
				onTarget := geom.Vec2{X: 400, Y: 100} // w_f points up, and gets all points right
				if (margin < 0) != (timesCrossed(litWall(st, s, i), seen.at, onTarget) == 1) {
					t.Errorf("step %d at %v: point %d has the margin %v", step, phase, i, margin)
				}
			}
		}
	}
	if checked < 4 {
		t.Errorf("only %d pictures were checked", checked)
	}
}

func TestWeightsOpensFacingThePatchAndSaysWhereAHiddenWIs(t *testing.T) {
	st, a := testkit.Stage(t, "en"), inWeights(t, 8, 2, 0, nil)
	f := viewtest.Draw(st, a.State())
	if levelAt(f, f.Size.Times(0.5)) != scene.PatchLevel || !viewtest.HasLabel(st, f, "weights.zero") {
		t.Error("the first picture does not face the patch, or does not explain w = 0")
	}
	wf := a.Player.WF()
	edit.MoveLine(a, []float64{-wf[0], -wf[1], -wf[2]})
	testkit.Settle(a)
	f = viewtest.Draw(st, a.State())
	_, drawn := dotOfW(f)
	if drawn || !viewtest.HasLabel(st, f, "weights.behind") {
		t.Error("w is not said to be round the back")
	}
	a.Display.Staging.Veil = display.VeilFuture
	if slices.Contains(viewtest.Draw(st, a.State()).Ground.Shade.Levels, scene.PatchLevel) {
		t.Error("the patch gives the verdict away")
	}
}

func TestATinyPatchIsMarkedAndFoundByZoomingIn(t *testing.T) {
	st := testkit.Stage(t, "en")
	a := testkit.Rows(t, nil, []float64{0, 0.001, 1}, []float64{1, -0.001, -1}, []float64{-1, -0.001, -1})
	a.SetViews("weights")
	if !viewtest.HasLabel(st, viewtest.Draw(st, a.State()), "weights.tiny") {
		t.Error("no marker")
	}
	a.SetWindow("weights", document.Window{HalfX: 0.01, HalfY: 0.01, Stretch: 1})
	f := viewtest.Draw(st, a.State())
	if viewtest.HasLabel(st, f, "weights.tiny") || levelAt(f, f.Size.Times(0.5)) != scene.PatchLevel {
		t.Error("zooming in does not show the patch")
	}
}

func TestAPlayingRunDoesNotCountAgain(t *testing.T) {
	st, a := testkit.Stage(t, "en"), inWeights(t, 3000, 2, 0.1, nil)
	testkit.Seek(a, 5)
	version := viewtest.Draw(st, a.State()).Ground.Shade.Version
	if viewtest.Draw(st, a.State().At(3, 0.7)).Ground.Shade.Version != version {
		t.Error("the shade was made again")
	}
	for _, key := range []string{"legend.shadeSample", "legend.someWalls"} {
		if !slices.ContainsFunc(st.Legend(a.State()), func(item scene.LegendItem) bool { return item.Key == key }) {
			t.Errorf("the legend lacks %s", key)
		}
	}
}

func TestADraggedWStaysUnderThePointerWithRoundWeights(t *testing.T) {
	for name, a := range wholeSpaces(t) {
		st := testkit.Stage(t, "en")
		var from geom.Vec2
		for step, inFront := 2, false; !inFront; step++ {
			testkit.Seek(a, step)
			from, inFront = dotOfW(viewtest.Draw(st, a.State()))
			if step > 20 {
				t.Fatalf("%s never shows w", name)
			}
		}
		bias := a.Player.Now.W[0]
		v, to := st.Active(a.State()), geom.Vec2{X: 470, Y: 210}
		w, changed := v.DragWeights(v.Hit(from, 10).Grip, from)(v, to)
		edit.MoveLine(a, w)
		testkit.Settle(a)
		at, _ := dotOfW(viewtest.Draw(st, a.State()))
		if !changed || at.Sub(to).Len() > 4 || a.Doc.Settings.X0 == 0 && w[0] != bias {
			t.Errorf("%s: %v is at %v", name, w, at)
		}
		for _, weight := range w {
			if weight != math.Round(1000*weight)/1000 {
				t.Errorf("%s: %v is not round", name, w)
			}
		}
	}
}

func TestPointingAtAWallFindsItsPoint(t *testing.T) {
	st, a := testkit.Stage(t, "en"), inWeights(t, 8, 2, 0, nil)
	for i := range 8 {
		wall := litWall(st, a.State(), i)
		at, v := wall[len(wall)/3], st.Active(a.State())
		if v.Hit(at, 10).Point != i || v.Nearest(at, 10) != i {
			t.Errorf("the wall of point %d is taken for that of %d", i, v.Nearest(at, 10))
		}
	}
}

func TestTheGhostOfWIsWherePickingTakesIt(t *testing.T) {
	st, a := testkit.Stage(t, "en"), inWeights(t, 8, 2, 0, settings.Values{"eta": 0.5})
	a.Doc.Picking = true
	a.Display.PointAt(3)
	var ghost geom.Vec2
	for _, ring := range viewtest.Draw(st, a.State()).Front {
		if ring.Ink == scene.Correction && ring.Width == 2 {
			ghost = ring.Path[0].Toward(ring.Path[len(ring.Path)/2], 0.5)
		}
	}
	edit.Pick(a, 3)
	testkit.Settle(a)
	at, drawn := dotOfW(viewtest.Draw(st, a.State().At(1, 1)))
	if !drawn || at.Sub(ghost).Len() > 0.01 {
		t.Errorf("the ghost was at %v, and w is at %v", ghost, at)
	}
}

func TestWeightsNeedsTwoFreeWeightsAndDrawsAnySuchWork(t *testing.T) {
	if inWeights(t, 4, 1, 0, settings.Values{"x0": 0.0}).Suits("weights") {
		t.Error("one free weight has a picture")
	}
	empty := testkit.Example("and")
	edit.Clear(empty)
	apps := []*app.App{
		empty,
		testkit.Rows(t, nil, []float64{1, 1, 1}, []float64{1, 1, -1}),
		testkit.Rows(t, nil, []float64{1e90, 1e-200, 1}, []float64{-1e90, 0, -1}),
		testkit.Rows(t, settings.Values{"x0": 0.0}, []float64{0, 0, 1}),
		testkit.Rows(t, settings.Values{"x0": 0.0}, []float64{0, 0, 0, 1}),
		testkit.Rows(t, nil, []float64{1, 1, 1, 1}, []float64{1, 1, 1, -1}),
	}
	for _, id := range dataset.ExampleIDs() {
		apps = append(apps, testkit.Example(id))
	}
	for i, a := range apps {
		st := testkit.Stage(t, "en")
		a.SetViews("weights")
		a.Set(settings.Values{"pocket": true, "average": true})
		testkit.Seek(a, 3)
		for _, half := range []float64{1.15, 1e-9, 1e9} {
			a.SetWindow("weights", document.Window{HalfX: half, HalfY: half, Stretch: 1})
			for _, phase := range []float64{0, 0.4, 0.76, 1} {
				if !testkit.Drawable(st.Draw(a.State().At(a.Player.Now.T, phase))) {
					t.Errorf("work %d cannot be drawn at the zoom %v and phase %v", i, half, phase)
				}
			}
		}
	}
}

func TestALitWallPointsToTheSideOnWhichItsPointIsRight(t *testing.T) {
	st, a := testkit.Stage(t, "en"), inWeights(t, 8, 2, 0, nil)
	solution := st.Size.Times(0.5) // the globe faces the weights without a mistake
	for i := range 8 {
		s, heads := a.State(), 0
		s.Display.Pointing.Point = i
		for _, head := range viewtest.Inked(viewtest.Draw(st, s), parts.ClassInk(s.Doc.Points.Y(i))) {
			if head.Width > 0 {
				continue
			}
			heads++
			if timesCrossed(litWall(st, s, i), head.Path[1], solution)%2 == 1 {
				t.Errorf("an arrowhead of point %d is on the wrong side of its wall", i)
			}
		}
		if heads == 0 {
			t.Errorf("the wall of point %d has no arrowhead", i)
		}
	}
}
