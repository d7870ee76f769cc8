package app_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/typed"
	"plaviz/wasm/internal/view"
)

var edits = map[string]func(*app.App){
	"add":    func(a *app.App) { edit.Add(a, edit.InPlot, []float64{5, 0.5}, 1) },
	"move":   func(a *app.App) { edit.Move(a, 3, []float64{5, 0.5}) },
	"flip":   func(a *app.App) { edit.Flip(a, edit.InPlot, 3) },
	"remove": func(a *app.App) { edit.Remove(a, edit.InPlot, 3) },
	"several before any work": func(a *app.App) {
		edit.Flip(a, edit.InPlot, 1)
		edit.Remove(a, edit.InPlot, 2)
		edit.Add(a, edit.InPlot, []float64{5, 0.5}, 1)
	},
}

func TestEditsKeepTheLineAndTheView(t *testing.T) {
	for _, values := range []settings.Values{
		{}, {"standardize": true}, {"x0": 0.0}, {"x0": 0.5, "eta": 0.1}, {"start": "least-squares"}, {"standardize": true, "x0": -2.0},
	} {
		for name, edit := range edits {
			a := testkit.Example("thin")
			a.Set(values)
			testkit.Seek(a, 3)
			line, windows, chosen := testkit.Rule(a), a.Doc.Windows, a.Doc.Settings
			edit(a)
			testkit.Settle(a)
			if !testkit.Near(testkit.Rule(a), line) || a.Player.Now.T != 0 || a.Doc.Carried == nil || !a.Doc.Source.Edited {
				t.Errorf("%v, %s: line %v at t = %d, was %v", values, name, testkit.Rule(a), a.Player.Now.T, line)
			}
			if !maps.Equal(a.Doc.Windows, windows) || len(settings.Changed(a.Doc.Settings, chosen)) > 0 {
				t.Errorf("%v, %s: the view or the controls changed", values, name)
			}
			a.Undo()
			testkit.Settle(a)
			if !maps.Equal(a.Doc.Windows, windows) {
				t.Errorf("%v, %s: Undo moved the view", values, name)
			}
		}
	}
}

func TestAnEditThroughAMovingOriginKeepsTheDirection(t *testing.T) {
	a := testkit.Example("origin")
	a.Set(settings.Values{"standardize": true})
	testkit.Seek(a, 2)
	line := testkit.Rule(a)
	edit.Add(a, edit.InPlot, []float64{5, 0.5}, 1)
	testkit.Settle(a)
	if !testkit.Near(testkit.Rule(a)[1:], line[1:]) || a.Player.Now.W[0] != 0 {
		t.Errorf("line %v, was %v", testkit.Rule(a), line)
	}
}

func TestAnEditAtZeroCarriesNothing(t *testing.T) {
	a := testkit.Example("random")
	edit.Flip(a, edit.InPlot, 0)
	if a.Doc.Carried != nil {
		t.Errorf("carried %v", a.Doc.Carried)
	}
}

func TestAllElseUsesTheStartInTheControls(t *testing.T) {
	start := []float64{0.5, -1, 2}
	for name, act := range map[string]func(*app.App){
		"reset":       (*app.App).Reset,
		"clear":       edit.Clear,
		"cell":        func(a *app.App) { edit.TypeValue(a, 3, 1, "−0.75") },
		"typed point": func(a *app.App) { edit.TypePoint(a, "(0.5, 0.5)", -1) },
		"row's label": func(a *app.App) { edit.Flip(a, edit.InTable, 3) },
		"row's bin":   func(a *app.App) { edit.Remove(a, edit.InTable, 3) },
		"same text":   func(a *app.App) { edit.TypePoints(a, typed.PointsText(a.Doc.Points, a.Doc.Settings.Update)) },
		"longer text": func(a *app.App) { edit.TypePoints(a, typed.PointsText(a.Doc.Points, a.Doc.Settings.Update)+"0 0 1") },
		"other text":  func(a *app.App) { edit.TypePoints(a, "0 0 1") },
		"reordering": func(a *app.App) {
			a.Display.Select(3)
			edit.MoveRow(a, -1)
		},
		"generate": func(a *app.App) { edit.Generate(a, dataset.Recipe{N: 5}) },
		"file":     func(a *app.App) { testkit.Load(&a.Files, "", "1 2 1\n3 1 -1", nil) },
		"setting":  func(a *app.App) { a.Set(settings.Values{"order": "first"}) },
		"lab": func(a *app.App) {
			a.RunLab(a.Doc, 1, false, nil)
			testkit.Settle(a)
			edit.PlayTrial(a, a.Lab.Result, 0)
		},
	} {
		a := testkit.Example("thin")
		a.Set(settings.Values{"start": start})
		testkit.Seek(a, 4)
		edit.Remove(a, edit.InPlot, 0)
		testkit.Seek(a, 1)
		act(a)
		testkit.Settle(a)
		if !slices.Equal(a.Player.Now.W, start) || a.Player.Now.T != 0 || a.Doc.Carried != nil {
			t.Errorf("%s: w = %v at t = %d", name, a.Player.Now.W, a.Player.Now.T)
		}
	}
}

func TestAStartThatNoLongerFitsBecomesZero(t *testing.T) {
	a := testkit.Example("random")
	a.Set(settings.Values{"start": []float64{1, 2, 3}})
	testkit.Load(&a.Files, "", "1 2 3 1\n3 1 2 -1", nil)
	testkit.Settle(a)
	if settings.Text(a.Doc.Settings, "start") != "zero" || !slices.Equal(a.Player.Now.W, make([]float64, 4)) || a.Doc.Views[0] != "space" {
		t.Errorf("start %v, w = %v, view %v", a.Doc.Settings.Start, a.Player.Now.W, a.Doc.Views[0])
	}
}

func TestWFIsTheTargetWhileThatSeparates(t *testing.T) {
	a := testkit.Example("wide")
	wf, f := a.Player.WF(), a.Doc.Target.Rule
	// A place just on the ○ side of f's line.
	k := (0.01 - f[0]) / (f[1]*f[1] + f[2]*f[2])
	edit.Add(a, edit.InPlot, []float64{k * f[1], k * f[2]}, 1)
	testkit.Settle(a)
	if !a.Player.Verdict.IsTarget || !testkit.Near(a.Player.WF(), wf) {
		t.Fatalf("a point that agrees with f changed w_f to %v", a.Player.WF())
	}
	last := a.Doc.Points.Len() - 1
	edit.Flip(a, edit.InPlot, last)
	testkit.Settle(a)
	if a.Player.Verdict.IsTarget || a.Player.WF() == nil {
		t.Fatalf("a point against f: %+v", a.Player.Verdict)
	}
	edit.Remove(a, edit.InPlot, last)
	testkit.Settle(a)
	if !a.Player.Verdict.IsTarget {
		t.Fatal("f did not come back")
	}
	edit.Clear(a)
	if a.Doc.Target != nil {
		t.Error("f outlived Clear")
	}
}

func TestFewAndOddPoints(t *testing.T) {
	for name, c := range map[string]struct {
		rows   [][]float64
		answer engine.Answer
		end    engine.End
		steps  int // or −1 where standardizing changes it
	}{
		"none":       {nil, engine.Separable, engine.Halted, 0},
		"one":        {[][]float64{{0.5, 0.5, -1}}, engine.Separable, engine.Halted, 1},
		"one class":  {[][]float64{{0.5, 0.5, 1}, {-0.5, -0.6, 1}}, engine.Separable, engine.Halted, -1},
		"twins":      {[][]float64{{0, 0, 1}, {0, 0, 1}}, engine.Separable, engine.Halted, 1},
		"coinciding": {[][]float64{{0.5, 0.5, 1}, {0.5, 0.5, -1}}, engine.Inseparable, engine.LimitReached, engine.NoisyLimit},
	} {
		for _, standardize := range []bool{false, true} {
			a := testkit.Example("random")
			a.Set(settings.Values{"standardize": standardize, "pocket": true})
			edit.Clear(a)
			for _, row := range c.rows {
				testkit.Settle(a)
				edit.Add(a, edit.InPlot, row[:2], int(row[2]))
			}
			testkit.Seek(a, engine.MaxLimit)
			a.Fit()
			if !a.Player.Answered(c.answer) || a.Player.End() != c.end || c.steps >= 0 && a.Player.Now.T != c.steps || !a.Doc.Windows[a.Doc.Views[0]].Valid() || a.Player.Axis == nil {
				t.Errorf("%s, standardize %v: %v, end %v after %d, window %v", name, standardize, a.Player.Verdict.Answer, a.Player.End(), a.Player.Now.T, a.Doc.Windows[a.Doc.Views[0]])
			}
		}
	}
}

func TestUndoAndRedoReturnToTheSameStep(t *testing.T) {
	changes := map[string]func(*app.App){
		"clear":   edit.Clear,
		"example": func(a *app.App) { edit.OpenExample(a, "credit") },
		"file":    func(a *app.App) { testkit.Load(&a.Files, "", "1 1\n2 -1", nil) },
		"link":    func(a *app.App) { a.Open(testkit.Example("xor").Doc) },
		"setting": func(a *app.App) { a.Set(settings.Values{"eta": 2.0}) },
		"preset":  func(a *app.App) { edit.UsePreset(a, "caltech10") },
		"add":     edits["add"],
		"drag": func(a *app.App) {
			for x := range 9 {
				edit.Move(a, 0, []float64{float64(x), 0})
			}
			a.History.EndGesture()
		},
	}
	for name, change := range changes {
		a := testkit.Example("thin")
		testkit.Seek(a, 5)
		points, w := a.Doc.Points, a.Player.Now.W
		change(a)
		testkit.Settle(a)
		changed, eta := a.Doc.Points, a.Doc.Settings.Eta
		a.Undo()
		testkit.Settle(a)
		if !a.Doc.Points.Same(points) || !slices.Equal(a.Player.Now.W, w) || a.Player.Now.T != 5 || a.History.CanUndo() {
			t.Errorf("%s: Undo gave t = %d, more to undo %v", name, a.Player.Now.T, a.History.CanUndo())
		}
		a.Redo()
		if !a.Doc.Points.Same(changed) || a.Doc.Settings.Eta != eta || a.History.CanRedo() {
			t.Errorf("%s: Redo did not bring it back", name)
		}
		a.Undo()
		edit.Flip(a, edit.InPlot, 0)
		if a.History.CanRedo() {
			t.Errorf("%s: an edit left something to redo", name)
		}
	}
}

func TestTheHistoryIsBounded(t *testing.T) {
	for _, c := range []struct{ dim, edits, kept int }{{2, 300, 200}, {3 << 20, 5, 3}} {
		points, _ := engine.NewPoints(c.dim, make([]float64, c.dim), []int8{1})
		a := app.New(view.All)
		a.Restore(document.Document{Data: dataset.Data{Points: points}, Settings: a.Doc.Settings})
		for range c.edits {
			edit.Flip(a, edit.InPlot, 0)
		}
		kept := 0
		for ; a.History.CanUndo(); kept++ {
			a.Undo()
		}
		if kept != c.kept {
			t.Errorf("%d features: kept %d steps, want %d", c.dim, kept, c.kept)
		}
	}
}

func TestFitShowsEveryPointAndStretchesOnlyWhenItMust(t *testing.T) {
	for _, c := range []struct {
		rows      [][]float64
		stretched bool
	}{
		{[][]float64{{9, 9, 1}, {11, 12, -1}}, false},
		{[][]float64{{3, 1, 1}, {3, 2, -1}}, false},
		{[][]float64{{1000, 1, 1}, {9000, 2, -1}}, true},
		{[][]float64{{1e100, 1e-200, 1}, {-1e100, 0, -1}}, true},
	} {
		for _, standardize := range []bool{false, true} {
			w := testkit.Rows(t, settings.Values{"standardize": standardize}, c.rows...).Doc.Windows[document.PlaneView]
			for _, row := range c.rows {
				if !w.Valid() || math.Abs(row[0]-w.X) > w.HalfX || math.Abs(row[1]-w.Y) > w.HalfY || !standardize && (w.Stretch != 1) != c.stretched {
					t.Errorf("%v, standardize %v: window %+v", c.rows, standardize, w)
				}
			}
		}
	}
}

func TestTheHistoryCountsTheFilesThatItKeeps(t *testing.T) {
	// Few values, so that only the text makes it large.
	const megabytes = 20
	text := "x,class,remark\n" + strings.Repeat("1,a,"+strings.Repeat("word", 2500)+"\n2,b,"+strings.Repeat("text", 2500)+"\n", 50*megabytes)
	a := testkit.Example("and")
	for range 8 {
		testkit.Load(&a.Files, "file.csv", text, nil)
		testkit.Settle(a)
	}
	kept := 0
	for ; a.History.CanUndo(); kept++ {
		a.Undo()
	}
	if kept == 0 || kept > 4 {
		t.Errorf("%d steps of %d MB each are kept; notice %v", kept, megabytes, a.Notices.Shown.Err)
	}
}
