package experiment_test

import (
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

func sweep(a *app.App, v experiment.Variable, runs int) []*experiment.Stop {
	a.Lab.Varied, a.Lab.SweepRuns = v, runs
	a.Lab.RunSweep(a.Doc)
	testkit.Settle(a)
	return a.Lab.Sweep.Stops
}

func TestSweepsStayUnderTheBound(t *testing.T) {
	for _, c := range []struct {
		example string
		varied  experiment.Variable
		grows   bool
	}{
		{"thin", experiment.VaryGap, false}, {"thin", experiment.VarySize, true}, {"many", experiment.VaryFeatures, true},
		{"circle", experiment.VaryGap, false}, {"quadrants", experiment.VarySize, true},
	} {
		a := testkit.Example(c.example)
		stops := sweep(a, c.varied, 15)
		for _, stop := range stops {
			within := stop.Closest > 0 && stop.Closest <= 1 && stop.Corrections.High <= stop.Bounds.High
			if stop.Summarized != 15 || stop.Unbounded+stop.WithMistakes > 0 || !within {
				t.Errorf("%+v at %v: corrections %v, bounds %v", c, stop.Value, stop.Corrections, stop.Bounds)
			}
		}
		first, last := stops[0], stops[len(stops)-1]
		if (last.Corrections.Median > first.Corrections.Median) != c.grows || (last.Bounds.Median > first.Bounds.Median) != c.grows {
			t.Errorf("%+v: from %v to %v", c, first.Corrections, last.Corrections)
		}
		for i, stop := range stops {
			runs, typical := a.Lab.Sweep.Typical(i)
			edit.PlayTrial(a, runs, typical)
			testkit.Seek(a, engine.MaxLimit)
			if float64(a.Player.Now.T) != stop.Corrections.Median || a.Lab.Stale(a.Doc) {
				t.Errorf("%+v at %v: replayed %d of %v, stale %v", c, stop.Value, a.Player.Now.T, stop.Corrections, a.Lab.Stale(a.Doc))
			}
		}
		a.Set(settings.Values{"order": "random"})
		if !a.Lab.Stale(a.Doc) {
			t.Errorf("%+v passes for another order", c)
		}
	}
}

func TestASweepOfNoiseHasNoBound(t *testing.T) {
	last := sweep(testkit.Example("noisy"), experiment.VarySize, 3)[6]
	if last.Unbounded != 3 || last.WithMistakes != 3 || last.Corrections.Median != 200 {
		t.Errorf("%d unbounded, corrections %v", last.Unbounded, last.Corrections)
	}
}

func TestWhatCanBeSwept(t *testing.T) {
	for id, want := range map[string]int{"thin": 3, "circle": 2, "xor": 0} {
		a := testkit.Example(id)
		a.Lab.Varied = experiment.VaryFeatures
		if len(experiment.Variables(a.Doc)) != want || (a.Lab.Varying(a.Doc) == experiment.VaryFeatures) != (want == 3) {
			t.Errorf("%s: %v", id, experiment.Variables(a.Doc))
		}
	}
	a := testkit.Example("thin")
	a.Doc.Source.Recipe.N = dataset.MaxRows
	a.Lab.Varied = experiment.VaryFeatures
	err := a.Lab.RunSweep(a.Doc)
	if a.Lab.Sweep != nil || refusal.Code(err) != "recipe-values" {
		t.Errorf("too many values: %v", err)
	}
}

func TestACanceledSweepKeepsItsRuns(t *testing.T) {
	a := testkit.Example("thin")
	a.Lab.Varied = experiment.VaryGap
	a.Lab.RunSweep(a.Doc)
	for a.Lab.Sweep.Count() < 130 {
		testkit.Slice(a)
	}
	a.Lab.Stop()
	stops := a.Lab.Sweep.Stops
	if stops[0].Summarized != 100 || stops[1].Summarized != 30 || stops[2].Summarized != 0 {
		t.Errorf("summarized %d, %d and %d", stops[0].Summarized, stops[1].Summarized, stops[2].Summarized)
	}
	a.RunLab(a.Doc, 1, false, nil)
	if a.Lab.Sweep != nil {
		t.Error("the sweep hides the next result")
	}
}

func TestAnExamplesTransformStaysWithItsShape(t *testing.T) {
	reshape := func(a *app.App, shape dataset.Shape) { edit.Generate(a, document.Reshaped(a.Doc.Recipe(), shape)) }
	a := testkit.Example("semicircles")
	reshape(a, dataset.Semicircles)
	if len(a.Doc.Settings.Transform) != 9 || !a.Doc.Settings.Standardize {
		t.Errorf("the same shape has %+v", a.Doc.Settings)
	}
	reshape(a, dataset.Circle)
	if a.Doc.Settings.Transform != nil || a.Doc.Settings.Standardize || a.Doc.Recipe().Shape != dataset.Circle {
		t.Errorf("another shape has %+v", a.Doc.Settings)
	}
	a.Set(settings.Values{"transform": []any{"x1", "x2", "x1*x2"}})
	reshape(a, dataset.XOR)
	reshape(a, dataset.Line)
	if !slices.Equal(a.Doc.Settings.Transform, []string{"x1", "x2", "x1*x2"}) {
		t.Errorf("the user's transform became %v", a.Doc.Settings.Transform)
	}
	edit.OpenExample(a, "circle")
	if !slices.Equal(a.Doc.Settings.Transform, engine.CircleTerms(2)) {
		t.Errorf("the circle opens with %v", a.Doc.Settings.Transform)
	}
	edit.OpenExample(a, "wide")
	if a.Doc.Settings.Transform != nil {
		t.Errorf("a plain example opens with %v", a.Doc.Settings.Transform)
	}
}
