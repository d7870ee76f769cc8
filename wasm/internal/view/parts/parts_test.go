package parts_test

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/viewtest"
	"plaviz/wasm/internal/view"
)

// symbols returns the labels in an ink that are mathematics, each with its subscript.
func symbols(f viewtest.Picture, inks ...scene.Ink) (names []string) {
	for _, label := range f.Frame.Labels {
		if label.Symbol != "" && slices.Contains(inks, label.Ink) {
			names = append(names, label.Symbol+label.Sub)
		}
	}
	return names
}

func TestTheOpeningStepShowsOneArrowAndLaterStepsTheSum(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("random")
	testkit.Seek(a, 1)
	f := viewtest.Draw(st, a.State())
	if len(viewtest.Arrows(f, scene.Strong)) != 1 || viewtest.Inked(f, scene.Correction) != nil || !slices.Equal(symbols(f, scene.Strong, scene.Correction, scene.Target), []string{"w"}) {
		t.Errorf("step 1 has the labels %v, and %d purple shapes", f.Frame.Labels, len(viewtest.Inked(f, scene.Correction)))
	}
	if len(viewtest.Arrows(viewtest.Draw(st, a.State().At(1, player.AddedPhase)), scene.Correction)) != 1 {
		t.Error("y·x does not show while step 1 is made")
	}
	testkit.Seek(a, 2)
	names := symbols(viewtest.Draw(st, a.State()), scene.Strong, scene.Correction)
	if !slices.Equal(names, []string{"w", "y x"}) {
		t.Errorf("step 2 names %v", names)
	}
}

func TestEverySwitchChangesEveryView(t *testing.T) {
	for _, each := range view.All {
		for _, layer := range display.Switches {
			if layer.Name == display.AlphasLayer {
				continue // it changes the marks, and has its own test
			}
			st, a := testkit.Stage(t, "en"), testkit.Example("thin")
			if layer.Name == display.WitnessLayer {
				a = testkit.Example("noisy")
			}
			a.Player.ReducedMotion = true
			a.SetViews(each.Name())
			testkit.Seek(a, 5)
			a.SwitchLayer(layer.Name, false)
			off := viewtest.Draw(st, a.State())
			a.SwitchLayer(layer.Name, true)
			on := viewtest.Draw(st, a.State())
			count := func(f viewtest.Picture) int { return len(f.Back) + len(f.Front) + len(f.Frame.Labels) }
			if count(on) <= count(off) || !reflect.DeepEqual(on.Marks, off.Marks) {
				t.Errorf("%s in %s: %d things when on, %d when off", layer.Name, each.Name(), count(on), count(off))
			}
			if layer.Name == display.TargetLayer && (viewtest.Inked(off, scene.Target) != nil || slices.Contains(symbols(off, scene.Strong), "θ")) {
				t.Errorf("%s gives w_f away", each.Name())
			}
		}
	}
}

func TestMarksGrowWithAlpha(t *testing.T) {
	a := testkit.Example("lihang")
	testkit.Seek(a, engine.MaxLimit) // α = (2, 0, 5)
	a.SwitchLayer(display.AlphasLayer, true)
	marks := viewtest.Draw(testkit.Stage(t, "en"), a.State()).Marks
	if len(marks) != 3 || marks[1].Radius >= marks[0].Radius || marks[0].Radius >= marks[2].Radius {
		t.Errorf("marks %+v", marks)
	}
}

func TestTheAverageIsDrawnOnItsBoundary(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("noisy")
	a.Set(settings.Values{"average": true})
	testkit.Seek(a, engine.MaxLimit)
	drawn := 0
	for _, shape := range viewtest.Draw(st, a.State()).Back {
		if shape.Ink == scene.Average {
			checkOnBoundary(t, st, a.State(), shape.Path, a.Player.Now.Average.W)
			drawn++
		}
	}
	if drawn == 0 {
		t.Error("the average is not drawn")
	}
}

// checkOnBoundary holds a path to the boundary of w in the plane.
func checkOnBoundary(t *testing.T, st *scene.Stage, s app.State, path []geom.Vec2, w []float64) {
	t.Helper()
	rule := s.Player.Problem.Space().Rule(w)
	for _, at := range path {
		x, y := viewtest.Camera(st, s).ToData(at)
		if math.Abs(engine.Dot(rule, []float64{1, x, y})) > 1e-9*engine.Norm(rule)*(1+math.Hypot(x, y)) {
			t.Fatalf("(%v, %v) is not on the line %v", x, y, rule)
		}
	}
}

func TestTheTrailIsTheEarlierLinesAndFades(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("random")
	a.SwitchLayer("trail", true)
	a.SwitchLayer("arrows", false)
	testkit.Seek(a, 6)
	lines := viewtest.Inked(viewtest.Draw(st, a.State()), scene.Muted)
	if len(lines) != 5 {
		t.Fatalf("%d lines for steps 1 to 5", len(lines))
	}
	for i, line := range lines {
		checkOnBoundary(t, st, a.State(), line.Path, a.Player.Run.Weights(i+1))
		if i > 0 && line.Alpha <= lines[i-1].Alpha {
			t.Errorf("step %d is no darker than the one before", i+1)
		}
	}
}

func numbers(f viewtest.Picture) map[int]geom.Vec2 {
	places := map[int]geom.Vec2{}
	for _, label := range f.Frame.Labels {
		n, err := strconv.Atoi(label.Words)
		if err == nil && label.Size == 12 {
			places[n-1] = label.At
		}
	}
	return places
}

func TestNumbersKeepClearOfPointsAndStandStill(t *testing.T) {
	for _, id := range dataset.ExampleIDs() {
		st, a := testkit.Stage(t, "en"), testkit.Example(id)
		if a.Doc.HasView("angle") {
			continue // there the points themselves move with the line
		}
		a.SwitchLayer("numbers", true)
		testkit.Seek(a, 2)
		n, places := a.Doc.Points.Len(), numbers(viewtest.Draw(st, a.State()))
		if len(places) < n*9/10 || n <= 12 && len(places) != n {
			t.Errorf("%s: %d numbers for %d points", id, len(places), n)
		}
		for i, at := range places {
			for j := range n {
				spot, _ := st.Spot(j)
				gap := spot.Sub(at).Len()
				if gap < 12 || j == i && gap > 30 {
					t.Errorf("%s: number %d is %v from point %d", id, i+1, gap, j+1)
				}
			}
		}
		if !reflect.DeepEqual(numbers(viewtest.Draw(st, a.State().At(3, 0.7))), places) {
			t.Errorf("%s: the numbers move with the line", id)
		}
	}
}

func TestInACrowdOnlyTheCorrectedPointHasItsNumber(t *testing.T) {
	a := testkit.Example("random")
	edit.Generate(a, dataset.Recipe{N: 500})
	a.SwitchLayer("numbers", true)
	testkit.Seek(a, 2)
	places := numbers(viewtest.Draw(testkit.Stage(t, "en"), a.State()))
	_, numbered := places[a.Player.Now.Row]
	if len(places) != 1 || !numbered {
		t.Errorf("numbers %v", places)
	}
}

// ghostOf returns the ghost's dashes while the pointer is on point i.
func ghostOf(st *scene.Stage, a *app.App, i int) (path []geom.Vec2) {
	a.Display.PointAt(i)
	for _, shape := range viewtest.Draw(st, a.State()).Back {
		if shape.Ink == scene.Correction && shape.Width > 0 {
			path = append(path, shape.Path...)
		}
	}
	return path
}

func TestTheGhostIsWhatPickingGives(t *testing.T) {
	seen := 0
	for _, id := range []string{"random", "origin", "credit"} {
		for _, each := range view.All {
			for i := range 12 {
				st, a := testkit.Stage(t, "en"), testkit.Example(id)
				a.Set(settings.Values{"eta": 0.5})
				a.SetViews(each.Name())
				testkit.Seek(a, 1)
				if ghostOf(st, a, i) != nil {
					t.Fatal("a ghost shows though PLA chooses")
				}
				a.Doc.Picking = true
				path := ghostOf(st, a, i)
				edit.Pick(a, i)
				testkit.Settle(a)
				if a.Player.Now.T == 1 && path != nil {
					t.Fatalf("%s: point %d is right, but has a ghost", id, i)
				}
				if path == nil {
					continue
				}
				seen++
				// The ghost lies on the next line or, where the view turns, along the next w.
				after := viewtest.Draw(st, a.State().At(2, 1)).Line()
				along := path[len(path)-1].Sub(path[0]).Unit()
				onLine := math.Abs(after.Distance(path[0])) < 1e-6 && math.Abs(along.Dot(after.Normal)) < 1e-6
				turns := each.Name() == "angle" && a.Doc.Settings.X0 != 0
				if turns && along.Sub(after.Normal).Len() > 1e-6 || !turns && !onLine {
					t.Errorf("%s in %s: the ghost of point %d runs along %v, and the line became %v", id, each.Name(), i, along, after)
				}
			}
		}
	}
	if seen < 12 {
		t.Errorf("only %d ghosts", seen)
	}
}

func TestAGhostWithoutALineSaysSo(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Rows(t, settings.Values{"start": []float64{2, 0.3, 0.6}, "eta": 3.0}, []float64{0.1, 0.2, -1}, []float64{1, 1, 1})
	a.Doc.Picking = true
	if ghostOf(st, a, 0) != nil || !viewtest.HasLabel(st, viewtest.Draw(st, a.State()), "plot.ghostNoLine") {
		t.Errorf("labels %v", viewtest.Draw(st, a.State()).Frame.Labels)
	}
	a.Display.Tool = display.Erase
	if viewtest.HasLabel(st, viewtest.Draw(st, a.State()), "plot.ghostNoLine") {
		t.Error("a ghost shows though a click would erase")
	}
}

func TestATypedQuestionStandsWhereItsPointWould(t *testing.T) {
	for _, each := range view.All {
		st, a := testkit.Stage(t, "en"), testkit.Example("credit")
		a.SetViews(each.Name())
		testkit.Seek(a, 2)
		a.Display.Asked = a.Doc.Points.X(7)
		labels := st.Draw(a.State()).Labels
		i := slices.IndexFunc(labels, func(l scene.Label) bool { return l.Words == "?" })
		spot, _ := st.Spot(7)
		if i < 0 || labels[i].At.Sub(spot).Len() > 1e-3 {
			t.Errorf("%s: the point is at %v, with the labels %v", each.Name(), spot, labels)
		}
	}
}

func TestARightToLeftNameIsIsolated(t *testing.T) {
	a := testkit.Example("and")
	a.Doc.Features = []string{"שכר (2)", "debt"}
	labels := testkit.Stage(t, "en").Draw(a.State()).Labels
	if !slices.ContainsFunc(labels, func(l scene.Label) bool { return strings.Contains(l.Words, "\u2068שכר (2)\u2069") }) {
		t.Errorf("labels %v", labels)
	}
}
