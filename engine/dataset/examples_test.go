package dataset

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"plaviz/engine"
)

// learn runs PLA to its end, as the page does.
func learn(t *testing.T, d Data, s engine.Settings) (*engine.Problem, engine.Verdict, *engine.Run) {
	t.Helper()
	p, err := engine.NewProblem(d.Points, s, nil)
	if err != nil {
		t.Fatal(err)
	}
	target, err := d.Target.RuleIn(p.Space(), nil)
	if err != nil {
		t.Fatal(err)
	}
	verdict, err := engine.Separate(p, target, nil)
	if err != nil {
		t.Fatal(err)
	}
	run, err := engine.NewRun(p, s, verdict.WF != nil, nil)
	if err == nil {
		err = run.Extend(engine.MaxLimit, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p, verdict, run
}

func example(t *testing.T, id string) Example {
	t.Helper()
	e, ok := NewExample(id)
	if !ok || e.ID != id || e.Data.Points.Len() == 0 {
		t.Fatalf("no example %q", id)
	}
	return e
}

func bound(v engine.Verdict) float64 { return v.R * v.R / (v.Rho * v.Rho) }

func TestExamplesHaltUnlessInseparable(t *testing.T) {
	for _, id := range ExampleIDs() {
		e := example(t, id)
		_, v, run := learn(t, e.Data, e.Settings)
		separable := id != "xor" && id != "noisy"
		if (v.WF != nil) != separable || (run.Mistakes(run.Len()) == 0) != separable {
			t.Errorf("%s: w_f = %v, %d mistakes at the end", id, v.WF, run.Mistakes(run.Len()))
		}
		if separable && v.IsTarget != (e.Data.Target != nil && id != "semicircles") {
			t.Errorf("%s: its target does not separate it", id)
		}
		if e.Recipe != nil && !reflect.DeepEqual(generate(t, *e.Recipe).Points, e.Data.Points) {
			t.Errorf("%s is not what its recipe makes", id)
		}
	}
	if _, ok := NewExample("none"); ok {
		t.Error("an unknown ID gave an example")
	}
}

func TestOpeningPicture(t *testing.T) {
	e := example(t, "random")
	_, v, run := learn(t, e.Data, e.Settings)
	degrees := engine.Angle(v.WF, run.Weights(run.Len())) * 180 / math.Pi
	if n := positives(e.Data); n < 12 || n > 18 || run.Len() < 8 || run.Len() > 15 || degrees < 5 || degrees > 15 {
		t.Errorf("%d positive points, %d corrections, %.1f° from w_f", n, run.Len(), degrees)
	}
	for step, w := range run.Walk(1, run.Len()) {
		if math.Abs(w[0]) >= math.Abs(w[1])+math.Abs(w[2]) {
			t.Errorf("at t = %d the line %v misses the view", step, w)
		}
	}
}

func TestExamplesShowWhatSetsTheNumberOfCorrections(t *testing.T) {
	for _, c := range []struct {
		id          string
		standardize bool
		least, most int
		leastBound  float64
	}{
		{"wide", false, 2, 5, 0}, {"thin", false, 200, 1000, 5000}, {"and", false, 18, 18, 0},
		{"far", false, 5000, 10_000, 1e6}, {"far", true, 1, 10, 0},
		{"credit", false, 10_000, 100_000, 5e5}, {"credit", true, 8, 25, 0}, {"credit3", true, 10, 14, 0},
		{"circle", false, 12, 30, 0}, {"quadrants", false, 10, 30, 0}, {"semicircles", true, 15, 80, 0}, {"many", false, 20, 100, 0},
	} {
		e := example(t, c.id)
		e.Settings.Standardize = c.standardize
		if _, v, run := learn(t, e.Data, e.Settings); run.Len() < c.least || run.Len() > c.most || bound(v) < c.leastBound {
			t.Errorf("%+v: %d corrections, bound %.0f", c, run.Len(), bound(v))
		}
	}
}

func TestLiftedExamplesNeedTheirTransforms(t *testing.T) {
	for _, id := range []string{"circle", "quadrants", "semicircles"} {
		_, v, _ := learn(t, example(t, id).Data, engine.DefaultSettings())
		if v.Answer != engine.Inseparable {
			t.Errorf("a line separates %s", id)
		}
	}
}

func TestLiHangGivesThePublishedAnswer(t *testing.T) {
	e := example(t, "lihang")
	_, _, run := learn(t, e.Data, e.Settings)
	if !slices.Equal(run.Weights(run.Len()), []float64{-3, 1, 1}) || !slices.Equal(run.Alphas(run.Len()), []int{2, 0, 5}) {
		t.Errorf("w = %v, α = %v", run.Weights(run.Len()), run.Alphas(run.Len()))
	}
}

func TestOriginHasNoBias(t *testing.T) {
	e := example(t, "origin")
	p, v, run := learn(t, e.Data, e.Settings)
	if bias := p.Space().Rule(run.Weights(run.Len()))[0]; e.Settings.X0 != 0 || bias != 0 || v.WF[0] != 0 {
		t.Errorf("x0 = %v, bias %v, w_f = %v", e.Settings.X0, bias, v.WF)
	}
}

func TestSecondStepMakesThingsWorse(t *testing.T) {
	e := example(t, "worse")
	_, v, run := learn(t, e.Data, e.Settings)
	before, after := engine.Angle(v.WF, run.Weights(1)), engine.Angle(v.WF, run.Weights(2))
	if after < before+0.5 || run.Mistakes(2) <= run.Mistakes(1) {
		t.Errorf("θ goes from %v to %v, mistakes from %d to %d", before, after, run.Mistakes(1), run.Mistakes(2))
	}
}

func TestPocketBeatsTheLastWeightsOnNoise(t *testing.T) {
	e := example(t, "noisy")
	_, _, run := learn(t, e.Data, e.Settings)
	if pocket, ok := run.Pocket(run.Len()); !ok || run.Len() != 200 || 2*pocket.Mistakes > run.Mistakes(200) {
		t.Errorf("pocket %v; %d mistakes at t = %d", pocket, run.Mistakes(run.Len()), run.Len())
	}
}

func TestCreditRuleIsSensible(t *testing.T) {
	e := example(t, "credit")
	p, _, run := learn(t, e.Data, e.Settings)
	rule := p.Space().Rule(run.Weights(run.Len()))
	if !e.Settings.Standardize || rule[0] >= 0 || rule[1] <= 0 || rule[2] >= 0 || e.Data.Target.Disagreement(rule) > 0.05 {
		t.Errorf("learned %v", rule)
	}
}
