package lesson

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	picture "plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/testkit"
)

// at returns the lesson at the named stop.
func at(t *testing.T, name string) *Lesson {
	t.Helper()
	l := &Lesson{App: testkit.Example("wide")}
	l.Go(Find(name))
	if l.Stop == 0 {
		t.Fatalf("there is no stop %q", name)
	}
	return l
}

// rest lets all work and all movement end.
func (l *Lesson) rest() {
	testkit.Settle(l.App)
	l.Tick(10)
	l.App.Tick(10)
	l.Check()
}

func TestAddressesFindTheirStops(t *testing.T) {
	released := map[string]string{"1": "learning", "2": "score", "3": "angle", "4": "halt", "5": "separable", "6": "height", "7": "gap", "8": "pocket"}
	for number, name := range released {
		if Find(number) == 0 || Find(number) != Find(name) {
			t.Errorf("%s opens stop %d, and %s is %d", number, Find(number), name, Find(name))
		}
	}
	for i, stop := range Stops {
		if Find(stop.Name) != i+1 {
			t.Errorf("%s does not open stop %d", stop.Name, i+1)
		}
	}
	for _, name := range []string{"", "0", "9", "Gap"} {
		if Find(name) != 0 {
			t.Errorf("%q opens a stop", name)
		}
	}
}

func TestAClickerSolvesEveryTask(t *testing.T) {
	// These are the right options that the texts take for granted.
	truths := map[string]int{
		"when.draw": NoPattern, "when.half": EasyRule, "when.unlent": NoData, "when.repay": Applies,
		"score": 1, "threshold": 1, "turnPositive": 0, "turnNegative": 1, "target": 1,
		"height": 1, "length": 0, "race": 0, "pocket": 0, "regression": 1, "xor": 2, "recap": 2,
	}
	l := &Lesson{App: testkit.Example("xor")}
	l.Go(1)
	for _, stop := range Stops {
		for _, task := range stop.tasks {
			l.rest()
			if l.current().key != task.key || l.Solved || l.Asking() != l.App.Display.Locked() {
				t.Fatalf("%s: at %s, solved %v, veil %v", task.key, l.current().key, l.Solved, l.App.Display.Staging.Veil)
			}
			if engine.IsZero(l.App.Player.Now.W) && l.App.State().Shows.Line {
				t.Errorf("%s opens without a line, and with every point yellow", task.key)
			}
			solved := false
			for presses := 0; l.Stop > 0 && l.current().key == task.key; presses++ {
				if presses > 16 {
					t.Fatalf("%s takes too many presses", task.key)
				}
				solved = l.Solved
				want, isQuestion := truths[task.key]
				if solved && (isQuestion != (task.options > 0) || l.Truth != want) {
					t.Errorf("%s: the truth is %d", task.key, l.Truth)
				}
				l.Advance()
				l.rest()
				if solved && l.Stop == len(Stops) && task.key == "recap" {
					l.Next() // only the button Finish leaves
				}
			}
			if !solved {
				t.Errorf("%s was passed unsolved", task.key)
			}
		}
	}
	if l.Stop != 0 || l.App.Doc.Source.Example != "xor" {
		t.Errorf("ended at stop %d on %q", l.Stop, l.App.Doc.Source.Example)
	}
}

func TestAClickerStaysOnTheLastStop(t *testing.T) {
	l := at(t, "recap")
	for range 3 {
		l.Advance()
	}
	if l.Stop != len(Stops) || !l.Solved {
		t.Errorf("at stop %d, solved %v", l.Stop, l.Solved)
	}
}

func TestBackUndoesEachPressOfTheClicker(t *testing.T) {
	l := at(t, "learning")
	picture := func() string {
		l.rest()
		return fmt.Sprint(l.Here().Name, l.task, l.Solved, l.App.Doc.Points.Len(), l.App.Player.Now.W, l.App.Display.Staging.Veil)
	}
	seen := []string{picture()}
	for l.Stop < len(Stops) || !l.Solved {
		l.Advance()
		seen = append(seen, picture())
	}
	for _, want := range slices.Backward(seen) {
		if got := picture(); got != want {
			t.Fatalf("back to %s, want %s", got, want)
		}
		l.Retreat()
	}
	if got := picture(); got != seen[0] {
		t.Errorf("back from the beginning to %s", got)
	}
}

func TestBackUndoesWhatWasDoneByHand(t *testing.T) {
	l := at(t, "by-hand")
	start := l.App.Player.Now.W
	l.Nudge(1, 0)
	l.rest()
	l.Retreat()
	l.rest()
	if l.Here().Name != "by-hand" || !slices.Equal(l.App.Player.Now.W, start) {
		t.Errorf("at %s with %v", l.Here().Name, l.App.Player.Now.W)
	}
}

func TestTheClickerSpoilsThePointsWithACircleAndShowsPLAFail(t *testing.T) {
	l := at(t, "separable")
	l.advanceAtOnce()
	if points := l.App.Doc.Points; points.Y(points.Len()-1) != 1 || !inseparable(l) {
		t.Error("the text asks for a ○ that spoils the points")
	}
	l.advanceAtOnce()
	l.advanceAtOnce()
	if l.Here().Name != "separable" || l.App.Player.Now.T != 20 || l.App.Player.Now.Mistakes == 0 {
		t.Errorf("at %s, t = %d", l.Here().Name, l.App.Player.Now.T)
	}
}

// The texts say these things in words.
func TestTheScenesBearOutTheirTexts(t *testing.T) {
	trials := Trials()
	for i, trial := range trials[1:] {
		if !(trial.Error < trials[i].Error) || trial.Error == 0 {
			t.Errorf("more data does not help, or finds f itself: %v", trials)
		}
	}
	for _, n := range amounts {
		l := at(t, "learning")
		l.open(learned(n))
		if l.App.Player.Now.Mistakes != 0 {
			t.Errorf("the line shown for %d applicants is not one that PLA halts on", n)
		}
	}

	angle := at(t, "angle").initial
	if angle.Doc.Points.Y(angle.Player.Run.Row(1)) != 1 || angle.Doc.Points.Y(angle.Player.Run.Row(2)) != -1 {
		t.Error("the two corrections are not of a ○ and then of a ×")
	}
	if w := at(t, "score").initial.Player.Now.W; w[1] != 1 || w[2] >= 0 {
		t.Errorf("the bank's rule is %v", w)
	}

	run, rose := at(t, "halt").initial.Player.Run, false
	for step := 2; step <= run.Len(); step++ {
		rose = rose || run.Mistakes(step) > run.Mistakes(step-1)+2
	}
	if !rose {
		t.Error("the mistakes never plainly rise")
	}

	length := at(t, "length").initial
	if engine.Angle(length.Player.Now.Before, length.Player.Problem.YX(length.Player.Now.Row)) < 0.6*math.Pi {
		t.Error("y·x does not plainly point back")
	}
	if v := length.Player.Verdict; !v.IsTarget || math.Abs(engine.Norm(v.WF)-1) > rounding {
		t.Errorf("w_f is %v", v.WF)
	}

	fit := at(t, "regression")
	if !fit.initial.Player.Answered(engine.Separable) || fit.figures[1].(int) >= fit.figures[2].(int) {
		t.Errorf("least squares is no good start on separable points: %v", fit.figures)
	}
	xor := at(t, "xor")
	xor.Choose(0)
	xor.App.Player.Seek(engine.MaxLimit)
	xor.rest()
	if !xor.initial.Player.Answered(engine.Inseparable) || !halted(xor) || xor.figures[0] != xor.App.Player.Now.T {
		t.Errorf("lifted, XOR is at t = %d, and the text says %v", xor.App.Player.Now.T, xor.figures)
	}
	if !at(t, "pocket").initial.Player.Answered(engine.Inseparable) {
		t.Error("a line fits the noisy labels")
	}
}

func TestOnlyANarrowerGapCounts(t *testing.T) {
	// Each case moves the point that sets ρ by a share of its way to the line, and then along the line.
	for name, c := range map[string]struct {
		toward, along float64
		solved        bool
		astray        string
	}{
		"a little":        {toward: 0.2},
		"most of the way": {toward: 0.8, solved: true},
		"across":          {toward: 1.3, astray: "lesson.gap.crossed"},
		"far away":        {along: 9, astray: "lesson.gap.far"},
		"near and far":    {toward: 0.8, along: 9, astray: "lesson.gap.far"},
	} {
		l := at(t, "gap")
		i, wf := l.initial.Player.Verdict.Nearest, l.initial.Player.WF()
		x := l.initial.Doc.Points.X(i)
		way := (wf[0] + engine.Dot(wf[1:], x)) / engine.Dot(wf[1:], wf[1:])
		move := func(toward, along float64) {
			edit.Move(l.App, i, []float64{x[0] - toward*way*wf[1] + along*wf[2], x[1] - toward*way*wf[2] - along*wf[1]})
			l.rest()
		}
		move(0.9, 0) // a drag passes through places where the task is done
		move(c.toward, c.along)
		if l.Solved != c.solved || l.Astray != c.astray {
			t.Errorf("%s: solved %v, astray %q", name, l.Solved, l.Astray)
		}
		l.Show()
		l.rest()
		before, after := l.figures[2].(float64), l.figures[3].(float64)
		if !l.Solved || math.Abs(before-25.9) > 0.05 || after < 4*before {
			t.Errorf("%s, and then shown: solved %v with %v", name, l.Solved, l.figures)
		}
	}
}

func TestButtonsAloneFindALine(t *testing.T) {
	l := at(t, "by-hand")
	l.Nudge(-8, -4)
	l.rest()
	if !l.Solved {
		t.Errorf("w = %v makes %d mistakes", l.App.Player.Now.W, l.App.Player.Now.Mistakes)
	}
}

func TestAWrongAnswerStands(t *testing.T) {
	l := at(t, "pocket")
	l.Choose(3)
	if l.Solved {
		t.Fatal("it took an option that it does not have")
	}
	l.Choose(2)
	l.Choose(0)
	l.rest()
	end := l.App.Player.Now
	if l.Answer != 2 || l.Truth != 0 || !slices.Equal(l.figures, []any{end.T, end.Mistakes, end.Pocket.Mistakes, end.Pocket.T}) {
		t.Errorf("answer %d, truth %d, figures %v at t = %d", l.Answer, l.Truth, l.figures, end.T)
	}
}

func TestLeavingRestoresTheWorkItsHistoryAndTheLab(t *testing.T) {
	for stop := 1; stop <= len(Stops); stop++ {
		a := testkit.Example("thin")
		original := a.Doc.Points
		edit.Remove(a, edit.InPlot, 0)
		a.Display.Tab, a.Display.Tool = display.LabTab, display.Erase
		a.RunLab(a.Doc, 1, false, nil)
		testkit.Seek(a, 4)
		before, result, l := a.State(), a.Lab.Result, &Lesson{App: a}
		l.Go(1)
		edit.Flip(a, edit.InPlot, 0)
		a.RunLab(a.Doc, 1, false, nil)
		l.Go(stop)
		if a.History.CanUndo() || !a.Own().Points.Same(before.Doc.Points) || a.Own().Step != 4 {
			t.Errorf("stop %d: the lesson is mixed up with the user's work", stop)
		}
		l.Go(0)
		testkit.Settle(a)
		if !slices.Equal(a.Player.Now.W, before.Player.Now.W) || !reflect.DeepEqual(a.Display, before.Display) || !maps.Equal(a.Doc.Windows, before.Doc.Windows) {
			t.Errorf("stop %d: came back to t = %d with %+v", stop, a.Player.Now.T, a.Display)
		}
		if a.Lab.Result != result || a.Lab.Previous != nil {
			t.Errorf("stop %d: the lab's result is lost", stop)
		}
		a.Undo()
		if !a.Doc.Points.Same(original) || a.History.CanUndo() {
			t.Errorf("stop %d: the history is lost", stop)
		}
	}
}

func TestAStopOpensAsSoonAsSavedWorkIsBack(t *testing.T) {
	l := &Lesson{App: testkit.Example("wide")}
	saved := testkit.Example("and").Doc
	l.App.Files.OpenSaved(func(engine.Progress) (document.Document, error) { return saved, nil }, l.App.Restore, func(error) { l.Go(Find("angle")) })
	testkit.Settle(l.App)
	if l.Stop != Find("angle") || l.App.Doc.Points.Len() != 2 || l.App.Own().Source.Example != "and" {
		t.Errorf("stop %d with %d points", l.Stop, l.App.Doc.Points.Len())
	}
}

func TestSkipGoesTaskByTaskAndShowsTheProofsConclusion(t *testing.T) {
	l := at(t, "squeeze")
	l.Next()
	if key, _, _ := l.Task(); key != "lesson.squeeze" {
		t.Fatalf("Skip led to %s", key)
	}
	l.Next()
	l.finishMotion()
	if l.Here().Name != "squeeze" || !l.Solved {
		t.Fatalf("at %s, solved %v", l.Here().Name, l.Solved)
	}
	l.Next()
	if l.Here().Name != "gap" {
		t.Errorf("Next led to %s", l.Here().Name)
	}
}

func TestTheApplicantStaysWhileTheAnswerQuotesIt(t *testing.T) {
	l := at(t, "score")
	l.Choose(1)
	held := l.App.Display.Locked()
	l.Next()
	if !held || l.App.Display.Locked() {
		t.Errorf("held after the answer: %v; in the next task: %v", held, l.App.Display.Locked())
	}
}

func TestTheDashedLineStaysWhenAPointCrossesIt(t *testing.T) {
	l := at(t, "gap")
	stage := testkit.Stage(t, "en")
	dashes := func() (paths []any) {
		pane := stage.Draw(l.App.State()).Panes[0]
		for _, shape := range slices.Concat(pane.Back, pane.Front) {
			if shape.Ink == picture.Target && len(shape.Path) == 2 && shape.Path[0].Sub(shape.Path[1]).Len() > 6 {
				paths = append(paths, shape.Path)
			}
		}
		return paths
	}
	before := dashes()
	i := l.initial.Player.Verdict.Nearest
	x := l.initial.Doc.Points.X(i)
	edit.Move(l.App, i, []float64{-x[0], -x[1]})
	l.rest()
	if l.Astray != "lesson.gap.crossed" || len(before) == 0 || !reflect.DeepEqual(dashes(), before) {
		t.Errorf("%q: %d dashes became %d others", l.Astray, len(before), len(dashes()))
	}
}

func TestTheCircleHasRoomToItsLastSize(t *testing.T) {
	l := at(t, "length")
	l.advanceAtOnce()
	window, last := l.App.Doc.Windows["angle"], math.Sqrt(float64(l.App.Player.Run.Len()))
	if window.HalfX-math.Abs(window.X) < last || window.HalfY-math.Abs(window.Y) < last {
		t.Errorf("the window %+v does not hold a circle of %v times R", window, last)
	}
}
