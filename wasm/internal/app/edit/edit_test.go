package edit_test

import (
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/typed"
)

// liHang is example 2.1 of Li Hang's Statistical Learning Methods.
func liHang(t *testing.T) *app.App {
	return testkit.Rows(t, settings.Values{"order": "first"}, []float64{3, 3, 1}, []float64{4, 3, 1}, []float64{1, 1, -1})
}

func pickRows(a *app.App, rows ...int) {
	for _, row := range rows {
		edit.Pick(a, row-1)
		testkit.Settle(a)
	}
}

func TestAMovedLineStartsANewRunAndIsOneStepToUndo(t *testing.T) {
	for _, values := range []settings.Values{{}, {"standardize": true}, {"x0": 0.5}} {
		a := testkit.Example("thin")
		a.Set(values)
		testkit.Seek(a, 4)
		before := a.Player.Now.W
		for _, w := range [][]float64{{0.1, 1, 0}, {0.2, 1, 0.5}} {
			edit.MoveLine(a, w)
			testkit.Settle(a)
			if !testkit.Near(a.Player.Now.W, w) || a.Player.Now.T != 0 || !a.Doc.ByHand {
				t.Errorf("%v: moved to %v, shows %v at t = %d", values, w, a.Player.Now.W, a.Player.Now.T)
			}
		}
		a.History.EndGesture()
		for j, v := range []float64{-2, 0.25, 3} {
			edit.SetRuleEntry(a, j, v)
			testkit.Settle(a)
		}
		if !testkit.Near(testkit.Rule(a), []float64{-2, 0.25, 3}) {
			t.Errorf("%v: the typed rule is %v", values, testkit.Rule(a))
		}
		a.Undo()
		a.Undo()
		testkit.Settle(a)
		if !slices.Equal(a.Player.Now.W, before) || a.Player.Now.T != 4 || a.Doc.ByHand {
			t.Errorf("%v: Undo gave %v at t = %d", values, a.Player.Now.W, a.Player.Now.T)
		}
	}
}

func TestPicksBranchFromTheStepOnScreen(t *testing.T) {
	a := liHang(t)
	pickRows(a, 1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3)
	if !slices.Equal(a.Player.Now.W, []float64{-5, 2, 1}) || a.Player.End() != engine.Halted || a.Player.Unpicked(a.Doc) != 7 {
		t.Fatalf("w = %v at t = %d, against %d", a.Player.Now.W, a.Player.Now.T, a.Player.Unpicked(a.Doc))
	}
	testkit.Seek(a, 4)
	pickRows(a, 1)
	if !slices.Equal(a.Doc.Settings.Picks, []int{0, 2, 2, 2, 0}) || a.Player.Run.Len() != 7 || a.Player.Phase != 0 {
		t.Errorf("picks %v, %d steps, phase %v", a.Doc.Settings.Picks, a.Player.Run.Len(), a.Player.Phase)
	}
	pickRows(a, 1)
	if a.Notices.Shown.Key != "pick.right" || a.Player.Now.T != 5 {
		t.Errorf("a right point: notice %q at t = %d", a.Notices.Shown.Key, a.Player.Now.T)
	}
}

func TestStepsThatPLAChoseBecomePicks(t *testing.T) {
	a := testkit.Example("thin")
	a.Set(settings.Values{"order": "random"})
	testkit.Seek(a, 6)
	before, next := a.Player.Now.W, a.Player.Run.Row(7)
	pickRows(a, next+1)
	if !slices.Equal(a.Player.Now.Before, before) || a.Player.Now.T != 7 {
		t.Errorf("the run before the pick ends at %v, was %v", a.Player.Now.Before, before)
	}
}

func TestPicksAreDroppedByAnyOtherChange(t *testing.T) {
	for name, change := range map[string]func(*app.App){
		"reset":   (*app.App).Reset,
		"clear":   edit.Clear,
		"edit":    func(a *app.App) { edit.Flip(a, edit.InPlot, 1) },
		"line":    func(a *app.App) { edit.MoveLine(a, []float64{1, 1, 1}) },
		"setting": func(a *app.App) { a.Set(settings.Values{"eta": 2.0}) },
		"example": func(a *app.App) { edit.OpenExample(a, "and") },
		"file":    func(a *app.App) { testkit.Load(&a.Files, "", "1 2 1\n3 1 -1", nil) },
	} {
		a := liHang(t)
		pickRows(a, 2, 3)
		change(a)
		testkit.Settle(a)
		if len(a.Doc.Settings.Picks) > 0 || a.Player.Failure != nil {
			t.Errorf("%s: picks %v, failure %v", name, a.Doc.Settings.Picks, a.Player.Failure)
		}
	}
}

func TestBadPicksChangeNothing(t *testing.T) {
	for code, lists := range map[string][][]float64{"pick": {{1, 2}, {4}}, "picks": {{0}, {1.5}, slices.Repeat([]float64{1}, 10_001)}} {
		for _, rows := range lists {
			a := liHang(t)
			err := a.Set(settings.Values{"picks": rows})
			if refusal.Code(err) != code || a.History.CanUndo() {
				t.Errorf("%.20v: %v", rows, err)
			}
		}
	}
}

func TestAnEditThatSpoilsThePointsOffersUndoAndPocket(t *testing.T) {
	a := testkit.Example("wide")
	x, y := a.Doc.Points.X(0), a.Doc.Points.Y(0)
	edit.Add(a, edit.InPlot, x, y)
	testkit.Settle(a)
	if a.Notices.Shown.Key != "" {
		t.Fatalf("a harmless point: %q", a.Notices.Shown.Key)
	}
	edit.Flip(a, edit.InPlot, 0)
	testkit.Settle(a)
	if a.Notices.Shown.Key != "verdict.spoiled" || len(a.Notices.Shown.Offers) != 2 {
		t.Fatalf("notice %+v", a.Notices.Shown)
	}
	a.Notices.Shown.Offers[1].Accept()
	edit.Add(a, edit.InPlot, []float64{0, 0}, 1)
	testkit.Settle(a)
	if !a.Doc.Settings.Pocket || a.Notices.Shown.Key != "" {
		t.Errorf("on points that were spoiled already: pocket %v, notice %q", a.Doc.Settings.Pocket, a.Notices.Shown.Key)
	}
}

func TestATypedPointComesIntoView(t *testing.T) {
	for name, enter := range map[string]func(*app.App){
		"added": func(a *app.App) { edit.TypePoint(a, "40, 0", 1) },
		"asked": func(a *app.App) { edit.Ask(a, "40, 0") },
		"cell":  func(a *app.App) { edit.TypeValue(a, 0, 0, "40") },
	} {
		a := testkit.Example("wide")
		enter(a)
		w := a.Doc.Windows[document.PlaneView]
		if w.X+w.HalfX < 41 || w.X-w.HalfX > -1 {
			t.Errorf("%s: window %+v", name, w)
		}
	}
}

func TestResetKeepsRedo(t *testing.T) {
	a := testkit.Example("wide")
	testkit.Seek(a, 2)
	edit.Remove(a, edit.InPlot, 0)
	edit.Remove(a, edit.InPlot, 0)
	a.Undo()
	a.Reset()
	a.Redo()
	if a.Doc.Points.Len() != 28 {
		t.Errorf("%d points", a.Doc.Points.Len())
	}
}

func TestMovesOfDifferentPointsAreUndoneApart(t *testing.T) {
	a := testkit.Example("and")
	edit.Move(a, 0, []float64{5, 5})
	edit.Move(a, 1, []float64{6, 6})
	a.Undo()
	if a.Doc.Points.X(0)[0] != 5 || a.Doc.Points.X(1)[0] != 0 {
		t.Errorf("points %v and %v", a.Doc.Points.X(0), a.Doc.Points.X(1))
	}
}

func TestOnlyWorkOfTheUsersOwnGoesToRecent(t *testing.T) {
	replacements := map[string]func(*app.App){
		"clear":    edit.Clear,
		"example":  func(a *app.App) { edit.OpenExample(a, "xor") },
		"link":     func(a *app.App) { a.Open(testkit.Example("xor").Doc) },
		"file":     func(a *app.App) { testkit.Load(&a.Files, "", "1 2 1\n3 1 -1", nil) },
		"generate": func(a *app.App) { edit.Generate(a, dataset.Recipe{N: 5}) },
	}
	for name, replace := range replacements {
		for _, edited := range []bool{false, true} {
			a := testkit.Example("and")
			var kept []document.Document
			a.BeforeReplacing(func(doc document.Document) { kept = append(kept, doc) })
			if edited {
				edit.Flip(a, edit.InPlot, 0)
			}
			points := a.Doc.Points
			replace(a)
			testkit.Settle(a)
			if (len(kept) == 1 && kept[0].Points.Same(points)) != edited {
				t.Errorf("%s, edited %v: kept %d", name, edited, len(kept))
			}
		}
	}
}

func TestTheExamplesSuitTheirHeadings(t *testing.T) {
	for _, group := range document.ExampleGroups {
		for _, id := range group.IDs {
			a := testkit.Example(id)
			edit.SetLift(a, "") // the headings speak of lines
			testkit.Settle(a)
			if group.Name != "courses" && a.Player.Answered(engine.Separable) != (group.Name == "separable") {
				t.Errorf("%s is not %s", id, group.Name)
			}
		}
	}
}

func TestARowMovesAndStaysSelected(t *testing.T) {
	a := liHang(t)
	a.Display.Select(2)
	for range 3 {
		edit.MoveRow(a, -1)
	}
	got := typed.PointsText(a.Doc.Points, a.Doc.Settings.Update)
	if got != "(1, 1)  -1\n(3, 3)  +1\n(4, 3)  +1\n" || a.Display.Selected != 0 {
		t.Errorf("point %d is selected in\n%s", a.Display.Selected, got)
	}
}

func TestATextOfOtherPointsIsAnotherExercise(t *testing.T) {
	a := testkit.Example("credit")
	kept := 0
	a.BeforeReplacing(func(document.Document) { kept++ })
	edit.TypePoints(a, typed.PointsText(a.Doc.Points, a.Doc.Settings.Update)+"50 10 +1")
	if a.Doc.Features == nil || !a.Doc.Settings.Standardize || kept != 0 {
		t.Errorf("one more line: features %v, %d kept", a.Doc.Features, kept)
	}
	edit.TypePoints(a, "3 3 1\n1 1 -1")
	if a.Doc.Features != nil || a.Doc.Target != nil || a.Doc.Settings.Standardize || kept != 1 {
		t.Errorf("other points: features %v, settings %+v, %d kept", a.Doc.Features, a.Doc.Settings, kept)
	}
}

func TestACourseSetsOnlyItsConventions(t *testing.T) {
	for _, course := range document.Courses {
		a := testkit.Example("and")
		a.Set(settings.Values{"eta": 0.5, "order": "shuffled", "update": "bipolar", "zero": "negative", "fixedBias": true, "bias": "last"})
		edit.UseCourse(a, course.Name)
		changed := settings.Changed(course.Settings(), a.Doc.Settings)
		if a.Doc.Course() != course || !slices.Equal(changed, []string{"eta"}) {
			t.Errorf("%s differs in %v, and is recognised as %q", course.Name, changed, a.Doc.Course().Name)
		}
	}
}

func TestADiscardedTextCanBeBroughtBack(t *testing.T) {
	a := testkit.Example("and")
	a.Display.KeepPointsDraft(&display.Draft{Text: "1 2 +1"})
	edit.DiscardText(a)
	edit.DiscardText(a) // a double click
	if a.Display.PointsDraft != nil {
		t.Fatal("the text is still there")
	}
	a.Notices.Shown.Offers[0].Accept()
	if a.Display.PointsDraft == nil || a.Display.PointsDraft.Text != "1 2 +1" {
		t.Errorf("the text came back as %+v", a.Display.PointsDraft)
	}
}
