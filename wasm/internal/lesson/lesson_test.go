package lesson

import (
	"maps"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/same"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

func runToEnd(a *app.App) { a.Player.Seek(engine.MaxLimit) }

// narrowGap moves the point that sets ρ most of the way to w_f's line.
func narrowGap(a *app.App) {
	i, wf := a.Player.Verdict.Nearest, a.Player.WF()
	x := a.Doc.Points.X(i)
	k := 0.9 * engine.Dot(wf, []float64{1, x[0], x[1]}) / (wf[1]*wf[1] + wf[2]*wf[2])
	a.Move(i, []float64{x[0] - k*wf[1], x[1] - k*wf[2]})
}

func TestTheLessonCanBeCompleted(t *testing.T) {
	l := &Lesson{App: testkit.Example("xor")}
	l.Go(1)
	for _, c := range []struct {
		key   string
		truth int // that the texts take for granted
		do    func(*app.App)
	}{
		{"learn", 0, runToEnd},
		{"score", 1, nil},
		{"turnPositive", 0, nil},
		{"turnNegative", 1, nil},
		{"target", 1, nil},
		{"halt", 0, runToEnd},
		{"spoil", 0, func(a *app.App) { a.Add(a.Doc.Points.X(0), -a.Doc.Points.Y(0)) }},
		{"bound", 0, nil},
		{"gap", 0, narrowGap},
		{"pocket", 0, nil},
	} {
		a := l.App
		l.Check()
		key, options, _ := l.Task()
		if key != "lesson."+c.key || l.Solved || (a.Display.Veil != app.NoVeil) != (options > 0) {
			t.Fatalf("%s: at %s, solved %v, veil %v", c.key, key, l.Solved, a.Display.Veil)
		}
		if y := map[string]int{"turnPositive": 1, "turnNegative": -1}[c.key]; y != 0 && a.Doc.Points.Y(a.Player.Run.Row(a.Player.Now.T+1)) != y {
			t.Errorf("%s is about the other class", c.key)
		}
		l.Choose(options)
		if l.Solved {
			t.Fatalf("%s took an option that it does not have", c.key)
		}
		l.Choose(c.truth)
		if c.do != nil {
			c.do(a)
		}
		testkit.Settle(a)
		l.Check()
		if !l.Solved || l.Truth != c.truth || l.Answer != c.truth || a.Display.Veil != app.NoVeil {
			t.Errorf("%s: solved %v, truth %d, veil %v", c.key, l.Solved, l.Truth, a.Display.Veil)
		}
		l.Next()
	}
	if l.Stop != 0 || l.App.Doc.Source.Example != "xor" {
		t.Errorf("ended at stop %d on %q", l.Stop, l.App.Doc.Source.Example)
	}
}

func TestTruthsComeFromTheRun(t *testing.T) {
	// One point is the case in which PLA halts on w_f, after as many corrections as the bound allows.
	a := testkit.Rows(t, settings.Values{"pocket": true, "x0": 0.0}, []float64{2, 0, 1})
	testkit.Seek(a, engine.MaxLimit)
	if got := []int{endsAtTarget(a), againstBound(a), pocketAgainstLast(a)}; !slices.Equal(got, []int{0, 1, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestAWrongAnswerStands(t *testing.T) {
	l := &Lesson{App: app.New(scene.Views)}
	l.Go(6)
	l.Choose(2)
	l.Choose(0)
	_, _, figures := l.Task()
	steps := l.App.Player.Run.Len()
	l.App.Clear()
	if _, _, later := l.Task(); l.Answer != 2 || l.Truth != 0 || figures[1] != steps || !slices.Equal(figures, later) {
		t.Errorf("answer %d, truth %d, figures %v and then %v", l.Answer, l.Truth, figures, later)
	}
}

func TestLeavingRestoresTheWorkAndItsHistory(t *testing.T) {
	for stop := 1; stop <= Stops; stop++ {
		a := testkit.Example("thin")
		original := a.Doc.Points
		a.Remove(0)
		a.Display.Tab, a.Display.Tool = app.LabTab, app.Erase
		testkit.Seek(a, 4)
		before, l := a.State(), &Lesson{App: a}
		l.Go(1)
		a.FlipLabel(0)
		l.Go(stop)
		if a.History.CanUndo() || !a.Own().Points.Same(before.Points) || a.Own().Step != 4 {
			t.Errorf("stop %d: the lesson is mixed up with the user's work", stop)
		}
		l.Go(0)
		testkit.Settle(a)
		if !slices.Equal(a.Player.Now.W, before.Now.W) || !same.Value(&a.Display, &before.Display) || !maps.Equal(a.Doc.Windows, before.Windows) {
			t.Errorf("stop %d: came back to t = %d with %+v", stop, a.Player.Now.T, a.Display)
		}
		a.Undo()
		if !a.Doc.Points.Same(original) || a.History.CanUndo() {
			t.Errorf("stop %d: the history is lost", stop)
		}
	}
}

func TestAStopOpensAsSoonAsSavedWorkIsBack(t *testing.T) {
	l := &Lesson{App: app.New(scene.Views)}
	saved := testkit.Example("and").Doc
	l.App.Files.OpenSaved(func(engine.Progress) (app.Document, error) { return saved, nil }, l.App.Restore, func(error) { l.Go(3) })
	testkit.Settle(l.App)
	if l.Stop != 3 || l.App.Doc.Points.Len() != 2 || l.App.Own().Source.Example != "and" {
		t.Errorf("stop %d with %d points", l.Stop, l.App.Doc.Points.Len())
	}
}
