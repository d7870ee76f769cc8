package lab

import (
	"math"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

// A setup is what all runs on the same points share.
type setup struct {
	train     *engine.Problem
	test      *engine.Problem // nil without a test set
	gauge     *dataset.Gauge  // measure of P[f ≠ g]; nil with a test set, or without a target
	settings  engine.Settings
	separable bool
	bound     float64     // most corrections that the proof allows, or NaN
	start     *errorRates // errors of the starting weights; nil until the first run has measured them
}

type errorRates struct{ train, test float64 }

// newSetup takes over what it can from the setup before, which may be nil.
func newSetup(plan Plan, before *setup, progress engine.Progress) (*setup, error) {
	train, err := engine.NewProblem(plan.Points, plan.Settings, progress)
	if err != nil {
		return nil, err
	}
	test, err := testProblem(plan, train, progress)
	if err != nil {
		return nil, err
	}
	settings, err := sharedSettings(plan.Settings, train, progress)
	if err != nil {
		return nil, err
	}
	verdict, err := verdictOn(plan, train, progress)
	if err != nil {
		return nil, err
	}
	gauge, err := gaugeFor(plan, before, progress)
	if err != nil {
		return nil, err
	}
	s := &setup{train: train, test: test, gauge: gauge, settings: settings, bound: math.NaN()}
	if verdict.Answer == engine.Separable && !settings.FixedBias {
		s.separable = true
		s.bound = engine.NewProof(verdict, settings.Start.Weights, settings.Rate()).Bound()
	}
	return s, nil
}

// testProblem returns the test set in the space of the training points, or nil if there is none.
func testProblem(plan Plan, train *engine.Problem, progress engine.Progress) (*engine.Problem, error) {
	if plan.Test.Len() == 0 {
		return nil, nil
	}
	if plan.Test.Dim() != plan.Points.Dim() {
		return nil, &engine.Error{Code: "shape", Format: "every point needs the same number of features, at least one"}
	}
	return train.Space().Problem(plan.Test, progress)
}

// gaugeFor returns what measures P[f ≠ g], or nil if that is not the test error.
func gaugeFor(plan Plan, before *setup, progress engine.Progress) (*dataset.Gauge, error) {
	if plan.Test.Len() > 0 {
		return nil, nil
	}
	var earlier *dataset.Gauge
	if before != nil {
		earlier = before.gauge
	}
	return dataset.NewGauge(plan.Target, plan.Settings.Transform, earlier, progress)
}

// sharedSettings returns s with a least-squares start worked out once for all runs.
func sharedSettings(s engine.Settings, train *engine.Problem, progress engine.Progress) (engine.Settings, error) {
	if s.Start.LeastSquares {
		run, err := engine.NewRun(train, s, false, progress)
		if err != nil {
			return s, err
		}
		s.Start = engine.Start{Weights: run.Weights(0)}
		if !run.Exact() {
			// As given weights, the start might pass for typed decimals.
			s.Arithmetic = engine.Float
		}
	}
	return s, nil
}

// verdictOn returns the plan's verdict, or else works it out.
func verdictOn(plan Plan, train *engine.Problem, progress engine.Progress) (engine.Verdict, error) {
	if plan.Verdict != nil {
		return *plan.Verdict, nil
	}
	rule, err := plan.Target.RuleIn(train.Space(), progress)
	if err != nil {
		return engine.Verdict{}, err
	}
	return engine.Separate(train, rule, progress)
}

// trial makes one run and measures it. It reports to preparing until the run begins, and then to running.
func (s *setup) trial(seed uint64, preparing, running engine.Progress) (Trial, error) {
	settings := s.settings
	settings.Seed = seed
	run, err := engine.NewRun(s.train, settings, s.separable, preparing)
	if err != nil {
		return Trial{}, err
	}
	run.SkipCounts()
	if err := run.Extend(engine.MaxLimit, running); err != nil {
		return Trial{}, err
	}
	last, n := run.Len(), float64(s.train.Len())
	if s.start == nil {
		s.start = &errorRates{train: float64(run.Mistakes(0)) / n, test: TestError(run, 0, s.test, s.gauge)}
	}
	trial := Trial{
		Seed:             seed,
		Corrections:      last,
		Halted:           run.End() == engine.Halted,
		TrainError:       float64(run.Mistakes(last)) / n,
		TestError:        TestError(run, last, s.test, s.gauge),
		PocketTrainError: math.NaN(),
		PocketTestError:  math.NaN(),
		Bound:            s.bound,
		AverageTestError: AverageTestError(run, last, s.test, s.gauge),
		StartTrainError:  s.start.train,
		StartTestError:   s.start.test,
		Estimated:        s.gauge != nil && !s.gauge.IsExact(),
	}
	w := run.Weights(last)
	trial.SquaredLength = engine.Dot(w, w)
	if len(w) <= MaxWeights {
		trial.Weights = w
	}
	if pocket, on := run.Pocket(last); on {
		trial.PocketTrainError = float64(pocket.Mistakes) / n
		trial.PocketTestError = TestError(run, pocket.T, s.test, s.gauge)
	}
	return trial, nil
}
