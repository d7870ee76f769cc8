package experiment_test

import (
	"errors"
	"testing"

	"plaviz/engine"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

func TestPlayTrialReplaysTheVeryTrial(t *testing.T) {
	for _, c := range []struct {
		example string
		fresh   bool
		values  settings.Values
	}{
		{"thin", false, settings.Values{"order": "shuffled", "eta": 0.3}},
		{"noisy", false, settings.Values{"order": "random", "start": "least-squares"}},
		{"thin", true, settings.Values{"order": "random", "standardize": true}},
		{"noisy", true, settings.Values{"order": "random", "patience": 9.0}},
		{"origin", true, settings.Values{}},
		{"circle", true, settings.Values{"start": "least-squares"}},
		{"semicircles", true, settings.Values{}},
		{"many", true, settings.Values{}},
	} {
		a := testkit.Example(c.example)
		a.Set(c.values)
		testkit.Seek(a, 2)
		a.RunLab(a.Doc, 6, c.fresh, nil)
		testkit.Settle(a)
		edit.OpenExample(a, "xor")
		if e := a.Lab.Result; len(e.Trials) != 6 || e.Fresh != c.fresh {
			t.Fatalf("%+v: %d trials", c, len(e.Trials))
		}
		for i, trial := range a.Lab.Result.Trials {
			edit.PlayTrial(a, a.Lab.Result, i)
			if !a.Player.Playing {
				t.Errorf("%+v: trial %d does not play", c, i)
			}
			testkit.Seek(a, engine.MaxLimit)
			got := []float64{float64(a.Player.Now.T), float64(a.Player.Now.Mistakes) / float64(a.Doc.Points.Len()), a.Player.TestError(a.Player.Now.T)}
			if want := []float64{float64(trial.Corrections), trial.TrainError, trial.TestError}; !testkit.Near(got, want) {
				t.Errorf("%+v: trial %d gave %v, replayed %v", c, i, want, got)
			}
		}
	}
}

func TestThePreviousResultStays(t *testing.T) {
	a := testkit.Example("thin")
	for _, eta := range []float64{1, 0.5} {
		a.Set(settings.Values{"order": "shuffled", "eta": eta})
		a.RunLab(a.Doc, 50, false, nil)
		testkit.Settle(a)
	}
	now, before := a.Lab.Result, a.Lab.Previous
	if before.Setup.Settings.Eta != 1 || now.Figures[0].Summary != before.Figures[0].Summary || now.Figures[0].Summary.Count != 50 || now.Figures[0].Summary.SD == 0 {
		t.Errorf("η = 1 gave %+v, and η = 0.5 %+v", before.Figures[0].Summary, now.Figures[0].Summary)
	}
	if now.WithMistakes != 0 || !testkit.Near([]float64{now.Bound}, []float64{a.Player.Proof.Bound()}) {
		t.Errorf("%d with mistakes, bound %v", now.WithMistakes, now.Bound)
	}
}

func TestACanceledLabKeepsItsRuns(t *testing.T) {
	a := testkit.Example("noisy")
	var outcomes []error
	a.RunLab(a.Doc, lab.MaxRuns, false, func(_ *experiment.Experiment, err error) { outcomes = append(outcomes, err) })
	e := a.Lab.Result
	for len(e.Trials) < 10 {
		testkit.Slice(a)
	}
	edit.OpenExample(a, "xor")
	a.Set(settings.Values{"pocket": true})
	for !a.Settled() || a.Player.Axis == nil {
		testkit.Slice(a)
	}
	if !a.Lab.Running() {
		t.Fatal("the run on screen waited for the lab")
	}
	a.Lab.Stop()
	a.Lab.Stop()
	if a.Lab.Running() || e.Summarized != len(e.Trials) || e.WithMistakes != len(e.Trials) || len(outcomes) != 1 || !errors.Is(outcomes[0], engine.ErrCanceled) {
		t.Errorf("summarized %d of %d, outcomes %v", e.Summarized, len(e.Trials), outcomes)
	}
}

func TestEditedPointsAreNotDrawnAfresh(t *testing.T) {
	a := testkit.Example("random")
	edit.Remove(a, edit.InPlot, 0)
	a.RunLab(a.Doc, 1, true, nil)
	if a.Lab.Result.Fresh {
		t.Error("the lab ignores the edit")
	}
}

func TestTheLabRefusesSeedsThatCouldNotBeSaved(t *testing.T) {
	a := testkit.Example("and")
	a.Set(settings.Values{"seed": float64(1<<53 - 1)})
	a.RunLab(a.Doc, 2, false, nil)
	if a.Lab.Running() || refusal.Code(a.Notices.Shown.Err) != "seed" {
		t.Errorf("notice %+v", a.Notices.Shown)
	}
}

func TestWatchingARunChangesNoLaterExperiment(t *testing.T) {
	a := testkit.Example("thin")
	a.Set(settings.Values{"order": "shuffled"})
	a.RunLab(a.Doc, 40, false, nil)
	testkit.Settle(a)
	edit.PlayTrial(a, a.Lab.Result, 17)
	if a.Lab.Stale(a.Doc) {
		t.Error("a result is stale for one of its own runs")
	}
	a.Set(settings.Values{"eta": 0.5})
	a.RunLab(a.Doc, 40, false, nil)
	testkit.Settle(a)
	now, before := a.Lab.Result.Figures[experiment.Corrections].Summary, a.Lab.Previous.Figures[experiment.Corrections].Summary
	if now != before || a.Lab.Stale(a.Doc) {
		t.Errorf("half the η gave %+v after %+v; stale %v", now, before, a.Lab.Stale(a.Doc))
	}
	a.SetTyped("seed", "5")
	if !a.Lab.Stale(a.Doc) {
		t.Error("the result passes for another seed")
	}
}

func TestTheLabRefusesNoPoints(t *testing.T) {
	a := testkit.Example("and")
	edit.Clear(a)
	a.RunLab(a.Doc, 5, false, nil)
	if a.Lab.Result != nil || refusal.Code(a.Notices.Shown.Err) != "nothing-yet" {
		t.Errorf("result %v, notice %+v", a.Lab.Result, a.Notices.Shown)
	}
}

func TestFreshTargetsFollowThePresentBias(t *testing.T) {
	meanAfter := func(x0s ...float64) float64 {
		a := testkit.Example("and")
		edit.UsePreset(a, "caltech10")
		a.Set(settings.Values{"x0": x0s[0]})
		edit.Generate(a, a.Doc.Recipe())
		a.Set(settings.Values{"x0": x0s[1]})
		a.RunLab(a.Doc, 30, true, nil)
		testkit.Settle(a)
		return a.Lab.Result.Figures[experiment.Corrections].Summary.Mean
	}
	for _, x0 := range []float64{0, 1} {
		if got, want := meanAfter(1-x0, x0), meanAfter(x0, x0); got != want {
			t.Errorf("x0 = %v: a mean of %v if it was switched after the points were drawn, and %v if before", x0, got, want)
		}
	}
}

func TestAResultIsStaleOnceFreshPointsAreSwitched(t *testing.T) {
	a := testkit.Example("random")
	a.RunLab(a.Doc, 3, false, nil)
	testkit.Settle(a)
	before := a.Lab.Stale(a.Doc)
	a.Lab.Fresh = true
	if before || !a.Lab.Stale(a.Doc) {
		t.Errorf("stale: %v, and with fresh points %v", before, a.Lab.Stale(a.Doc))
	}
}
