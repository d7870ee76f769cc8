package app_test

import (
	"math"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/testkit"
)

// pass lets frames go by, sixty a second, with the work between them.
func pass(a *app.App, seconds float64) {
	for range int(math.Round(60 * seconds)) {
		a.Tick(1.0 / 60)
		for a.Now == nil && a.Busy() || a.Seeking() {
			testkit.Slice(a)
		}
	}
}

// endless returns an app whose long run has only just begun to be worked out.
func endless() *app.App {
	a := example("xor")
	a.Set(app.Values{"limit": float64(end), "pocket": true})
	for a.Now == nil {
		testkit.Slice(a)
	}
	return a
}

func TestFirstSight(t *testing.T) {
	a := app.New()
	if settle(a); !a.Hint || a.CanUndo() || a.Now.T != 0 {
		t.Errorf("hint %v, undo %v, t = %d", a.Hint, a.CanUndo(), a.Now.T)
	}
	if seek(a, end); a.End() != engine.Halted || a.Now.T < 8 || a.Now.T > 15 || a.Hint {
		t.Errorf("end %v after %d, hint %v", a.End(), a.Now.T, a.Hint)
	}
}

func TestBackThenStepReplaysTheCorrection(t *testing.T) {
	a := example("thin")
	a.Set(app.Values{"order": "random"})
	seek(a, 5)
	before := a.Now
	if a.Back(); a.Now.T != 4 || a.Phase != 1 || !slices.Equal(a.Now.W, before.Before) {
		t.Fatalf("Back gave t = %d at phase %v", a.Now.T, a.Phase)
	}
	if a.Step(); a.Now.Row != before.Row || a.Phase != 0 || !slices.Equal(a.Now.W, before.W) {
		t.Errorf("Step corrected %d at phase %v, want %d", a.Now.Row, a.Phase, before.Row)
	}
}

func TestNoStepIsDropped(t *testing.T) {
	a := app.New()
	a.Step() // before the run is set up
	a.Step()
	settle(a)
	for range 3 {
		a.Step()
		a.Tick(0.01)
	}
	if a.Now.T != 5 || a.Phase >= 1 {
		t.Errorf("t = %d at phase %v", a.Now.T, a.Phase)
	}
}

func TestThePlayheadStaysWithinTheRun(t *testing.T) {
	a := example("and")
	if a.Back(); a.Now.T != 0 {
		t.Errorf("Back at the start: t = %d", a.Now.T)
	}
	seek(a, end)
	a.Step()
	if a.Back(); a.Now.T != 17 {
		t.Errorf("Step and Back at the end of 18: t = %d", a.Now.T)
	}
}

func TestReducedMotionSkipsTheAnimation(t *testing.T) {
	a := example("and")
	a.Show(func(d *app.Display) { d.Calm = true })
	a.Step()
	if settle(a); a.Moving() || a.Now.T != 1 {
		t.Errorf("phase %v at t = %d", a.Phase, a.Now.T)
	}
}

func TestTheClockKeepsEverySpeed(t *testing.T) {
	for i, speed := range app.Speeds {
		a := endless()
		a.SetSpeed(i)
		a.TogglePlay()
		seconds := max(1, 20/speed)
		pass(a, seconds)
		if want := 1 + speed*seconds; math.Abs(float64(a.Now.T)-want) > 1.5+want/100 || !a.Playing {
			t.Errorf("%v a second: %d steps in %v s", speed, a.Now.T, seconds)
		}
	}
}

func TestPlayShowsEachStepWholeAndStopsAtTheEnd(t *testing.T) {
	for speed := range app.FastestAnimated + 1 {
		a := example("and")
		a.SetSpeed(speed)
		a.TogglePlay()
		for frame := 0; a.Playing && frame < 10_000; frame++ {
			step, phase := a.Now.T, a.Phase
			if pass(a, 1.0/60); a.Now.T != step && (a.Now.T != step+1 || phase != 1 || a.Phase != 0) {
				t.Fatalf("speed %d: from step %d at phase %v to %d at %v", speed, step, phase, a.Now.T, a.Phase)
			}
		}
		if a.Moving() || a.End() != engine.Halted {
			t.Fatalf("speed %d: moving %v at t = %d", speed, a.Moving(), a.Now.T)
		}
		if a.TogglePlay(); a.Now.T != 0 || !a.Playing {
			t.Errorf("speed %d: Play at the end went to t = %d", speed, a.Now.T)
		}
	}
}

func TestStopGivesUpALongSeek(t *testing.T) {
	a := endless()
	a.Seek(end)
	testkit.Slice(a)
	if !a.Seeking() || a.Settled() || a.Shown().Goal != 0 {
		t.Fatalf("seeking %v, shown step %d", a.Seeking(), a.Shown().Goal)
	}
	a.Stop()
	if settle(a); a.Now.T == 0 || a.Now.T != a.Goal || a.Run.End() != engine.Unfinished {
		t.Errorf("stopped at %d of %d", a.Now.T, a.Run.Len())
	}

	a.Reset()
	a.Set(app.Values{"eta": 2.0})
	a.Seek(end)
	if a.Stop(); a.Goal != 0 {
		t.Errorf("before the run is set up, Stop left the goal at %d", a.Goal)
	}
}

func TestBackDuringALongSeekStartsFromTheStepOnScreen(t *testing.T) {
	a := endless()
	for a.Seek(9); a.Seeking(); {
		testkit.Slice(a)
	}
	a.Seek(end)
	if a.Back(); a.Now.T != 8 {
		t.Errorf("t = %d", a.Now.T)
	}
}

func TestPauseAtTheLastStepWorkedOutStaysThere(t *testing.T) {
	a := endless()
	a.Seek(end)
	testkit.Slice(a)
	last := a.Run.Len()
	a.Seek(last)
	if a.Stop(); a.Now.T != last {
		t.Errorf("went from %d to %d", last, a.Now.T)
	}
}

func TestNextImprovementVisitsEveryReplacement(t *testing.T) {
	a := example("noisy")
	for a.Notice.Key == "" {
		before := a.Now
		a.NextImprovement()
		settle(a)
		if previous, _ := a.Run.Pocket(a.Now.T - 1); a.Now.T != before.T && (a.Now.Pocket.T != a.Now.T || previous != before.Pocket) {
			t.Fatalf("from %+v to step %d with %+v", before.Pocket, a.Now.T, a.Now.Pocket)
		}
	}
	if best, _ := a.Run.Pocket(end); a.Now.T != best.T || best.T == 0 || a.Notice.Key != "pocket.noNext" {
		t.Errorf("ended at %d with %q; the best is %+v", a.Now.T, a.Notice.Key, best)
	}
}

func TestStepDuringTheSearchForAnImprovementMakesOneStep(t *testing.T) {
	a := endless()
	for a.Seek(100); a.Seeking(); {
		testkit.Slice(a)
	}
	a.NextImprovement()
	if a.Step(); a.Goal != 101 {
		t.Errorf("goal %d", a.Goal)
	}
}

func TestRaisingTheLimitOrAddingThePocketCarriesOn(t *testing.T) {
	a := example("random")
	seek(a, 3)
	a.FlipLabel(0)
	a.Add(a.Points.X(1), -a.Points.Y(1))
	seek(a, end)
	w := a.Now.W
	for _, values := range []app.Values{{"pocket": true}, {"limit": float64(a.RaisedLimit())}} {
		a.Extend(values)
		if settle(a); a.Now.T != 1000 || !slices.Equal(a.Now.W, w) {
			t.Fatalf("%v: w = %v at t = %d, was %v", values, a.Now.W, a.Now.T, w)
		}
	}
	if seek(a, end); a.Now.T != 10_000 || a.End() != engine.LimitReached || a.Best == nil {
		t.Errorf("end %v at %d, fewest %v", a.End(), a.Now.T, a.Best)
	}
}

func TestAnOverflowEndsPlayAtTheLastGoodStep(t *testing.T) {
	a := testkit.Rows(t, app.Values{"eta": 3e99}, []float64{0, 0, -1}, []float64{0, 1, -1}, []float64{1, 0, -1}, []float64{1, 1, 1})
	a.Set(app.Values{"order": "cycle"})
	a.TogglePlay()
	settle(a)
	pass(a, 60)
	if app.ErrorCode(a.Failure) != "overflow" || a.Moving() || a.Now.T == 0 || a.Now.T != a.Run.Len() || a.End() == engine.Halted {
		t.Errorf("failure %v, moving %v at %d of %d", a.Failure, a.Moving(), a.Now.T, a.Run.Len())
	}
	a.Set(app.Values{"eta": 1.0})
	if seek(a, end); a.Failure != nil || a.End() != engine.Halted {
		t.Errorf("with η = 1: %v", a.Failure)
	}
}

func TestCurvesHoldTheRunsOwnFigures(t *testing.T) {
	for _, values := range []app.Values{{}, {"eta": 0.1}, {"pocket": true}} {
		a := example("and")
		a.Set(values)
		seek(a, end)
		a.Show(func(d *app.Display) { d.Tab = app.MistakesTab })
		settle(a)
		mistakes, cosines := a.Curves.Mistakes.Samples(), a.Curves.Cos.Samples()
		if len(mistakes) != 19 || len(cosines) < 15 {
			t.Fatalf("%v: %d counts and %d cosines", values, len(mistakes), len(cosines))
		}
		for _, s := range mistakes {
			if int(s.V) != a.Run.Mistakes(s.T) {
				t.Errorf("%v: %v mistakes at %d", values, s.V, s.T)
			}
		}
		for _, s := range cosines {
			if math.Abs(s.V-math.Cos(a.At(s.T, 1).Now.Theta)) > 1e-12 {
				t.Errorf("%v: cos θ = %v at %d", values, s.V, s.T)
			}
		}
	}
	if _, _, cos := app.ProofValues([]float64{0.6, 0.8}, []float64{1e-200, 0}); math.Abs(cos-0.6) > 1e-12 {
		t.Errorf("cos θ of tiny weights = %v", cos)
	}
}

func TestPrecisionAndRecall(t *testing.T) {
	for zero, want := range map[string][]float64{"negative": {1.0 / 2, 1.0 / 3}, "positive": {2.0 / 3, 2.0 / 3}} {
		a := testkit.Rows(t, app.Values{"start": []float64{0, 1}, "zero": zero}, []float64{1, 1}, []float64{2, -1}, []float64{0, 1}, []float64{-1, 1})
		if precision, recall := a.PrecisionRecall(0); !near([]float64{precision, recall}, want) {
			t.Errorf("%s: %v and %v, want %v", zero, precision, recall, want)
		}
	}
}
