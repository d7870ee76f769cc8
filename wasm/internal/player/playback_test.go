package player_test

import (
	"math"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/view"
)

// pass lets frames go by, sixty a second, with the work between them.
func pass(a *app.App, seconds float64) {
	for range int(math.Round(60 * seconds)) {
		a.Player.Tick(1.0 / 60)
		for a.Player.Now == nil && a.Busy() || a.Player.Seeking() {
			testkit.Slice(a)
		}
	}
}

// endless returns an app whose long run has only just begun to be worked out.
func endless() *app.App {
	a := testkit.Example("xor")
	a.Set(settings.Values{"limit": float64(engine.MaxLimit), "pocket": true})
	for a.Player.Now == nil {
		testkit.Slice(a)
	}
	return a
}

func TestANewcomerSeesAWrongLineAndOneHintAtATime(t *testing.T) {
	a := app.New(view.All)
	testkit.Settle(a)
	if a.History.CanUndo() || engine.IsZero(a.Player.Now.W) || a.Player.Now.Mistakes < 3 {
		t.Errorf("w = %v with %d mistakes", a.Player.Now.W, a.Player.Now.Mistakes)
	}
	for _, c := range []struct {
		do   func()
		want display.Hint
	}{
		{func() {}, display.GoalHint},
		{a.Player.Step, display.GoOnHint},
		{func() { testkit.Seek(a, engine.MaxLimit) }, display.PointHint},
		{func() { edit.Add(a, edit.InPlot, []float64{1.1, 0.6}, 1) }, display.PointHint},
		{func() { testkit.Seek(a, engine.MaxLimit) }, display.LineHint},
		{func() { edit.MoveLine(a, []float64{0, 1, 0}) }, display.LineHint},
		{func() { edit.MoveLine(a, a.Player.WF()) }, display.LineHint},
		{a.History.EndGesture, display.ProofHint},
		{func() { a.Display.Tab = display.ProofTab }, display.NoHint},
	} {
		c.do()
		testkit.Settle(a)
		a.Review()
		if a.Display.Hint != c.want {
			t.Fatalf("the hint is %q, want %q", a.Display.Hint, c.want)
		}
	}
}

func TestBackThenStepReplaysTheCorrection(t *testing.T) {
	a := testkit.Example("thin")
	a.Set(settings.Values{"order": "random"})
	testkit.Seek(a, 5)
	before := a.Player.Now
	a.Player.Back()
	if a.Player.Now.T != 4 || a.Player.Phase != 1 || !slices.Equal(a.Player.Now.W, before.Before) {
		t.Fatalf("Back gave t = %d at phase %v", a.Player.Now.T, a.Player.Phase)
	}
	a.Player.Step()
	if a.Player.Now.Row != before.Row || a.Player.Phase != 0 || !slices.Equal(a.Player.Now.W, before.W) {
		t.Errorf("Step corrected %d at phase %v, want %d", a.Player.Now.Row, a.Player.Phase, before.Row)
	}
}

func TestNoStepIsDropped(t *testing.T) {
	a := app.New(view.All)
	edit.OpenExample(a, "thin")
	a.Player.Step() // before the run is set up
	a.Player.Step()
	testkit.Settle(a)
	for range 3 {
		a.Player.Step()
		a.Player.Tick(0.01)
	}
	if a.Player.Now.T != 5 || a.Player.Phase >= 1 {
		t.Errorf("t = %d at phase %v", a.Player.Now.T, a.Player.Phase)
	}
}

func TestThePlayheadStaysWithinTheRun(t *testing.T) {
	a := testkit.Example("and")
	a.Player.Back()
	if a.Player.Now.T != 0 {
		t.Errorf("Back at the start: t = %d", a.Player.Now.T)
	}
	testkit.Seek(a, engine.MaxLimit)
	a.Player.Step()
	a.Player.Back()
	if a.Player.Now.T != 17 {
		t.Errorf("Step and Back at the end of 18: t = %d", a.Player.Now.T)
	}
}

func TestReducedMotionSkipsTheAnimation(t *testing.T) {
	a := testkit.Example("and")
	a.Player.ReducedMotion = true
	a.Player.Step()
	testkit.Settle(a)
	if a.Player.Moving() || a.Player.Now.T != 1 {
		t.Errorf("phase %v at t = %d", a.Player.Phase, a.Player.Now.T)
	}
}

func TestTheClockKeepsEverySpeed(t *testing.T) {
	for i, speed := range player.Speeds {
		a := endless()
		a.Player.SetSpeed(i)
		a.Player.TogglePlay()
		seconds := max(1, 20/speed)
		pass(a, seconds)
		if want := 1 + speed*seconds; math.Abs(float64(a.Player.Now.T)-want) > 1.5+want/100 || !a.Player.Playing {
			t.Errorf("%v a second: %d steps in %v s", speed, a.Player.Now.T, seconds)
		}
	}
}

func TestPlayShowsEachStepWholeAndStopsAtTheEnd(t *testing.T) {
	for speed := range player.FastestAnimated + 1 {
		a := testkit.Example("and")
		a.Player.SetSpeed(speed)
		a.Player.TogglePlay()
		for frame := 0; a.Player.Playing && frame < 10_000; frame++ {
			step, phase := a.Player.Now.T, a.Player.Phase
			pass(a, 1.0/60)
			if a.Player.Now.T != step && (a.Player.Now.T != step+1 || phase != 1 || a.Player.Phase != 0) {
				t.Fatalf("speed %d: from step %d at phase %v to %d at %v", speed, step, phase, a.Player.Now.T, a.Player.Phase)
			}
		}
		if a.Player.Moving() || a.Player.End() != engine.Halted {
			t.Fatalf("speed %d: moving %v at t = %d", speed, a.Player.Moving(), a.Player.Now.T)
		}
		a.Player.TogglePlay()
		if a.Player.Now.T != 0 || !a.Player.Playing {
			t.Errorf("speed %d: Play at the end went to t = %d", speed, a.Player.Now.T)
		}
	}
}

func TestStopGivesUpALongSeek(t *testing.T) {
	a := endless()
	a.Player.Seek(engine.MaxLimit)
	testkit.Slice(a)
	if !a.Player.Seeking() || a.Settled() || a.Shown().Step != 0 {
		t.Fatalf("seeking %v, shown step %d", a.Player.Seeking(), a.Shown().Step)
	}
	a.Player.Stop()
	testkit.Settle(a)
	if a.Player.Now.T == 0 || a.Player.Now.T != a.Player.Goal || a.Player.Run.End() != engine.Unfinished {
		t.Errorf("stopped at %d of %d", a.Player.Now.T, a.Player.Run.Len())
	}

	a.Reset()
	a.Set(settings.Values{"eta": 2.0})
	a.Player.Seek(engine.MaxLimit)
	a.Player.Stop()
	if a.Player.Goal != 0 {
		t.Errorf("before the run is set up, Stop left the goal at %d", a.Player.Goal)
	}
}

func TestBackDuringALongSeekStartsFromTheStepOnScreen(t *testing.T) {
	a := endless()
	for a.Player.Seek(9); a.Player.Seeking(); {
		testkit.Slice(a)
	}
	a.Player.Seek(engine.MaxLimit)
	a.Player.Back()
	if a.Player.Now.T != 8 {
		t.Errorf("t = %d", a.Player.Now.T)
	}
}

func TestPauseAtTheLastStepWorkedOutStaysThere(t *testing.T) {
	a := endless()
	a.Player.Seek(engine.MaxLimit)
	testkit.Slice(a)
	last := a.Player.Run.Len()
	a.Player.Seek(last)
	a.Player.Stop()
	if a.Player.Now.T != last {
		t.Errorf("went from %d to %d", last, a.Player.Now.T)
	}
}

func TestNextImprovementVisitsEveryReplacement(t *testing.T) {
	a := testkit.Example("noisy")
	for a.Notices.Shown.Key == "" {
		before := a.Player.Now
		a.Player.NextImprovement()
		testkit.Settle(a)
		if previous, _ := a.Player.Run.Pocket(a.Player.Now.T - 1); a.Player.Now.T != before.T && (a.Player.Now.Pocket.T != a.Player.Now.T || previous != before.Pocket) {
			t.Fatalf("from %+v to step %d with %+v", before.Pocket, a.Player.Now.T, a.Player.Now.Pocket)
		}
	}
	if best, _ := a.Player.Run.Pocket(engine.MaxLimit); a.Player.Now.T != best.T || best.T == 0 || a.Notices.Shown.Key != "pocket.noNext" {
		t.Errorf("ended at %d with %q; the best is %+v", a.Player.Now.T, a.Notices.Shown.Key, best)
	}
}

func TestStepDuringTheSearchForAnImprovementMakesOneStep(t *testing.T) {
	a := endless()
	for a.Player.Seek(100); a.Player.Seeking(); {
		testkit.Slice(a)
	}
	a.Player.NextImprovement()
	a.Player.Step()
	if a.Player.Goal != 101 {
		t.Errorf("goal %d", a.Player.Goal)
	}
}

func TestRaisingTheLimitOrAddingThePocketCarriesOn(t *testing.T) {
	a := testkit.Example("random")
	testkit.Seek(a, 3)
	edit.Flip(a, edit.InPlot, 0)
	edit.Add(a, edit.InPlot, a.Doc.Points.X(1), -a.Doc.Points.Y(1))
	testkit.Seek(a, engine.MaxLimit)
	w := a.Player.Now.W
	for _, values := range []settings.Values{{"pocket": true}, {"limit": float64(a.Player.RaisedLimit())}} {
		a.SetKeepingStep(values)
		testkit.Settle(a)
		if a.Player.Now.T != 1000 || !slices.Equal(a.Player.Now.W, w) {
			t.Fatalf("%v: w = %v at t = %d, was %v", values, a.Player.Now.W, a.Player.Now.T, w)
		}
	}
	testkit.Seek(a, engine.MaxLimit)
	if a.Player.Now.T != 10_000 || a.Player.End() != engine.LimitReached || a.Player.Best == nil {
		t.Errorf("end %v at %d, fewest %v", a.Player.End(), a.Player.Now.T, a.Player.Best)
	}
}

func TestAnOverflowEndsPlayAtTheLastGoodStep(t *testing.T) {
	a := testkit.Rows(t, settings.Values{"eta": 3e99}, []float64{0, 0, -1}, []float64{0, 1, -1}, []float64{1, 0, -1}, []float64{1, 1, 1})
	a.Set(settings.Values{"order": "cycle"})
	a.Player.TogglePlay()
	testkit.Settle(a)
	pass(a, 60)
	if refusal.Code(a.Player.Failure) != "overflow" || a.Player.Moving() || a.Player.Now.T == 0 || a.Player.Now.T != a.Player.Run.Len() || a.Player.End() == engine.Halted {
		t.Errorf("failure %v, moving %v at %d of %d", a.Player.Failure, a.Player.Moving(), a.Player.Now.T, a.Player.Run.Len())
	}
	a.Set(settings.Values{"eta": 1.0})
	testkit.Seek(a, engine.MaxLimit)
	if a.Player.Failure != nil || a.Player.End() != engine.Halted {
		t.Errorf("with η = 1: %v", a.Player.Failure)
	}
}

func TestCurvesHoldTheRunsOwnFigures(t *testing.T) {
	for _, values := range []settings.Values{{}, {"eta": 0.1}, {"pocket": true}} {
		a := testkit.Example("and")
		a.Set(values)
		a.Display.Tab = display.ProofTab
		testkit.Seek(a, engine.MaxLimit)
		a.Display.Tab = display.StepsTab
		testkit.Settle(a)
		mistakes, cosines := a.Player.Curves.Mistakes.Samples(), a.Player.Curves.Cos.Samples()
		if len(mistakes) != 19 || len(cosines) < 15 {
			t.Fatalf("%v: %d counts and %d cosines", values, len(mistakes), len(cosines))
		}
		for _, s := range mistakes {
			if int(s.V) != a.Player.Run.Mistakes(s.T) {
				t.Errorf("%v: %v mistakes at %d", values, s.V, s.T)
			}
		}
		for _, s := range cosines {
			if math.Abs(s.V-math.Cos(a.State().At(s.T, 1).Player.Now.Theta)) > 1e-12 {
				t.Errorf("%v: cos θ = %v at %d", values, s.V, s.T)
			}
		}
	}
}

func TestPauseEndsOnAWholeStep(t *testing.T) {
	a := testkit.Example("and")
	a.Player.TogglePlay()
	pass(a, 0.8)
	swinging := a.Player.Phase
	a.Player.TogglePlay()
	if swinging == 1 || a.Player.Phase != 1 || a.Player.OnScreen().T != 1 || a.Player.Moving() {
		t.Errorf("paused at phase %v; now at phase %v of step %d", swinging, a.Player.Phase, a.Player.OnScreen().T)
	}
}

func TestAnEditDuringACorrectionKeepsTheLineOnScreen(t *testing.T) {
	a := testkit.Example("and")
	testkit.Seek(a, 2)
	want := a.Player.Now.W
	a.Player.Step()
	pass(a, 0.2)
	edit.Add(a, edit.InPlot, []float64{2, 2}, 1)
	if !slices.Equal(a.Doc.Carried, want) {
		t.Errorf("the run starts from %v, want %v", a.Doc.Carried, want)
	}
}

func TestATypedLimitKeepsTheStep(t *testing.T) {
	a := testkit.Example("xor")
	testkit.Seek(a, 30)
	for _, c := range []struct {
		limit string
		t     int
	}{{"100", 30}, {"10", 10}} {
		a.SetTyped("limit", c.limit)
		testkit.Settle(a)
		if a.Player.Now.T != c.t {
			t.Errorf("limit %s: t = %d", c.limit, a.Player.Now.T)
		}
	}
}
