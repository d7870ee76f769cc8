package lab

import (
	"errors"
	"math"
	"reflect"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fresh(n int, noise float64) func(uint64) dataset.Data {
	return func(seed uint64) dataset.Data { return must(dataset.Recipe{N: n, Noise: noise, Seed: seed}.Generate()) }
}

func trialsOf(t testing.TB, plan Plan) (trials []Trial) {
	t.Helper()
	err := Run(plan, nil, func(trial Trial) { trials = append(trials, trial) })
	if err != nil || len(trials) != plan.Runs {
		t.Fatalf("%d trials, %v", len(trials), err)
	}
	return trials
}

func TestTrialsReplay(t *testing.T) {
	test := fresh(70, 0)(99).Points
	for variant := range 16 {
		s := engine.DefaultSettings()
		s.Order, s.Pocket, s.Eta, s.Seed = engine.Random, true, 0.3, 5
		s.Start.LeastSquares, s.Standardize = variant&1 != 0, variant&2 != 0
		draw := fresh(40, 0.1*float64(variant>>3))
		data := draw(1)
		plan := Plan{Points: data.Points, Target: data.Target, Test: test, Settings: s, Runs: 5}
		if variant&4 != 0 {
			plan.Fresh = draw
		}
		for i, got := range trialsOf(t, plan) {
			s.Seed = 5 + uint64(i)
			if plan.Fresh != nil {
				data = draw(s.Seed)
			}
			p := must(engine.NewProblem(data.Points, s, nil))
			v := must(engine.Separate(p, data.Target.Rule, nil))
			r := must(engine.NewRun(p, s, v.Answer == engine.Separable, nil))
			if err := r.Extend(engine.MaxLimit, nil); err != nil {
				t.Fatal(err)
			}
			unseen := must(p.Space().Problem(test, nil))
			pocket, _ := r.Pocket(r.Len())
			want := Trial{
				Seed: s.Seed, Corrections: r.Len(), Halted: r.End() == engine.Halted,
				TrainError: float64(r.Mistakes(r.Len())) / 40, TestError: float64(unseen.Mistakes(r.Weights(r.Len()), s.Zero)) / 70,
				PocketTrainError: float64(pocket.Mistakes) / 40, PocketTestError: float64(unseen.Mistakes(r.Weights(pocket.T), s.Zero)) / 70,
				StartTrainError: float64(r.Mistakes(0)) / 40, StartTestError: float64(unseen.Mistakes(r.Weights(0), s.Zero)) / 70,
			}
			if v.Answer == engine.Separable {
				bound := engine.NewProof(v, r.Weights(0), s.Eta).Bound()
				expect(t, "bound", got.Bound, bound, 1e-9*bound)
			} else if !math.IsNaN(got.Bound) {
				t.Errorf("variant %d: bound %v without a separator", variant, got.Bound)
			}
			if !math.IsNaN(got.AverageTestError) {
				t.Errorf("variant %d: test error %v without an average", variant, got.AverageTestError)
			}
			got.Bound, got.AverageTestError = 0, 0
			want.Weights = r.Weights(r.Len())
			want.SquaredLength = engine.Dot(want.Weights, want.Weights)
			if !reflect.DeepEqual(got, want) {
				t.Errorf("variant %d: got %+v, want %+v", variant, got, want)
			}
		}
	}
}

func TestWhatDoesNotApplyIsNaN(t *testing.T) {
	got := trialsOf(t, Plan{Points: fresh(10, 0)(1).Points, Settings: engine.DefaultSettings(), Runs: 1})[0]
	if !math.IsNaN(got.TestError) || !math.IsNaN(got.PocketTrainError) || !math.IsNaN(got.PocketTestError) || got.TrainError != 0 {
		t.Errorf("got %+v", got)
	}
	got = trialsOf(t, Plan{Settings: engine.DefaultSettings(), Runs: 1})[0]
	if !got.Halted || !math.IsNaN(got.TrainError) {
		t.Errorf("no points: got %+v", got)
	}
}

func TestTrialsFollowTheTransform(t *testing.T) {
	data := must(dataset.Recipe{Shape: dataset.Circle, N: 200, Gap: 0.1, Seed: 1}.Generate())
	plan := Plan{Points: data.Points, Target: data.Target, Settings: engine.DefaultSettings(), Runs: 1}
	flat := trialsOf(t, plan)[0]
	plan.Settings.Transform = engine.CircleTerms(2)
	lifted := trialsOf(t, plan)[0]
	if flat.Halted || flat.TestError < 0.3 || !lifted.Halted || lifted.TestError > 0.08 || !flat.Estimated || !lifted.Estimated {
		t.Errorf("flat %+v, lifted %+v", flat, lifted)
	}
	// The bound is that of the hidden rule (−0.6, 0, 0, 1).
	longest, rho := 0.0, math.Inf(1)
	for i := range data.Points.Len() {
		square := engine.Dot(data.Points.X(i), data.Points.X(i))
		longest = max(longest, 1+square+square*square)
		rho = min(rho, math.Abs(square-0.6)/math.Hypot(0.6, 1))
	}
	expect(t, "bound", lifted.Bound, longest/(rho*rho), 1e-6)
}

func TestAKnownVerdictIsUsed(t *testing.T) {
	known := &engine.Verdict{Answer: engine.Separable, R: 3, Rho: 1}
	got := trialsOf(t, Plan{Points: fresh(10, 0)(1).Points, Verdict: known, Settings: engine.DefaultSettings(), Runs: 1})[0]
	expect(t, "bound", got.Bound, 9, 1e-12)
}

func TestRefusals(t *testing.T) {
	points, s := fresh(10, 0)(1).Points, engine.DefaultSettings()
	for _, c := range []struct {
		code string
		plan Plan
	}{
		{"runs", Plan{Points: points, Settings: s}},
		{"runs", Plan{Points: points, Settings: s, Runs: MaxRuns + 1}},
		{"order", Plan{Points: points, Runs: 1}},
		{"shape", Plan{Points: points, Test: must(engine.FromRows([][]float64{{1, 1}})), Settings: s, Runs: 1}},
	} {
		var refusal *engine.Error
		if err := Run(c.plan, nil, func(Trial) { t.Error("a trial ran") }); !errors.As(err, &refusal) || refusal.Code != c.code {
			t.Errorf("got %v, want %s", err, c.code)
		}
	}
}

func TestCancelKeepsTheTrialsSoFar(t *testing.T) {
	trials := 0
	plan := Plan{Fresh: fresh(10, 0), Settings: engine.DefaultSettings(), Runs: 100}
	err := Run(plan, func(done float64) bool { return done < 0.25 }, func(Trial) { trials++ })
	if err != engine.ErrCanceled || trials != 25 {
		t.Errorf("%v after %d trials", err, trials)
	}
}

func BenchmarkPocketLab(b *testing.B) {
	plan := Plan{Points: fresh(500, 0.1)(1).Points, Settings: ntu(engine.Random), Runs: 100}
	plan.Settings.Pocket, plan.Settings.Limit = true, 100
	for b.Loop() {
		trialsOf(b, plan)
	}
}

func TestTestErrorPrefersTheTestSet(t *testing.T) {
	// The run ends with the rule x1 > 0. The target is x2 > 0.
	run, err := engine.Train([][]float64{{1, 0, 1}, {-1, 0, -1}}, engine.DefaultSettings())
	if err != nil {
		t.Fatal(err)
	}
	points, _ := engine.FromRows([][]float64{{1, 1, 1}, {2, 1, 1}, {3, 1, 1}, {4, 1, -1}})
	test, _ := run.Problem().Space().Problem(points, nil)
	target := &dataset.Target{Rule: []float64{0, 0, 1}, Min: [2]float64{-1, -1}, Max: [2]float64{1, 1}}
	gauge := must(dataset.NewGauge(target, nil, nil, nil))
	got := []float64{TestError(run, 2, test, gauge), TestError(run, 2, nil, gauge), TestError(run, 2, nil, nil)}
	if got[0] != 0.25 || got[1] != 0.5 || !math.IsNaN(got[2]) {
		t.Errorf("got %v", got)
	}
}

func TestTrialsUseTheArithmeticAndThePicks(t *testing.T) {
	// After two corrections the third point is on the line, which float64 misses.
	points := must(engine.FromRows([][]float64{{0.4, 0, 1}, {-0.2, 0.2, -1}, {0.1, 0.3, 1}}))
	for _, c := range []struct {
		arithmetic engine.Arithmetic
		picks      []int
		want       float64
	}{{engine.Float, nil, 0}, {engine.Exact, nil, 1.0 / 3}, {engine.Exact, []int{2, 1}, 0}} {
		s := engine.DefaultSettings()
		s.Arithmetic, s.Picks, s.Limit = c.arithmetic, c.picks, 2
		var got Trial
		err := Run(Plan{Points: points, Test: points, Settings: s, Runs: 1}, nil, func(trial Trial) { got = trial })
		if err != nil || got.Corrections != 2 || got.TrainError != c.want || got.TestError != c.want {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
}

func TestAverageBeatsTheLastWeightsOnNoise(t *testing.T) {
	s := engine.DefaultSettings()
	s.Order, s.Passes, s.Average = engine.Shuffled, 10, true
	data := fresh(100, 0.1)(1)
	for _, test := range []engine.Points{{}, fresh(500, 0)(1).Points} {
		var last, averaged float64
		for _, trial := range trialsOf(t, Plan{Points: data.Points, Target: data.Target, Test: test, Settings: s, Runs: 30}) {
			last += trial.TestError / 30
			averaged += trial.AverageTestError / 30
		}
		if !(averaged > 0 && averaged < last/2) {
			t.Errorf("%d test points: error %v averaged, %v last", test.Len(), averaged, last)
		}
	}
}
