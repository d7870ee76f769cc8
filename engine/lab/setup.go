package lab

import (
	"math"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

// A setup is what all runs on the same points share.
type setup struct {
	train     *engine.Problem
	test      *engine.Problem // It is nil without a test set.
	target    *dataset.Target
	settings  engine.Settings
	separable bool
	bound     float64
}

func newSetup(plan Plan, progress engine.Progress) (*setup, error) {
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
	s := &setup{train: train, test: test, target: plan.Target, settings: settings, bound: math.NaN()}
	if verdict.Answer == engine.Separable {
		s.separable = true
		s.bound = engine.NewProof(verdict, settings.Start.Weights, settings.Eta).Bound()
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
	if engine.Norm(s.Start.Weights) == 0 {
		// η would only scale w, and its rounding would show in the last digits of P[f ≠ g].
		s.Eta = 1
	}
	return s, nil
}

func verdictOn(plan Plan, train *engine.Problem, progress engine.Progress) (engine.Verdict, error) {
	if plan.Verdict != nil {
		return *plan.Verdict, nil
	}
	var rule []float64
	if plan.Target != nil {
		rule = plan.Target.Rule
	}
	return engine.Separate(train, rule, progress)
}

// trial makes one run and measures it.
func (s *setup) trial(seed uint64, preparing, running engine.Progress) (Trial, error) {
	settings := s.settings
	settings.Seed = seed
	run, err := engine.NewRun(s.train, settings, s.separable, preparing)
	if err != nil {
		return Trial{}, err
	}
	if err := run.Extend(engine.MaxLimit, running); err != nil {
		return Trial{}, err
	}
	last, n := run.Len(), float64(s.train.Len())
	trial := Trial{
		Seed:             seed,
		Corrections:      last,
		Halted:           run.End() == engine.Halted,
		TrainError:       float64(run.Mistakes(last)) / n,
		TestError:        TestError(run, last, s.test, s.target),
		PocketTrainError: math.NaN(),
		PocketTestError:  math.NaN(),
		Bound:            s.bound,
		AverageTestError: AverageTestError(run, last, s.test, s.target),
	}
	if pocket, on := run.Pocket(last); on {
		trial.PocketTrainError = float64(pocket.Mistakes) / n
		trial.PocketTestError = TestError(run, pocket.T, s.test, s.target)
	}
	return trial, nil
}
