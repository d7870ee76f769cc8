// Package lab repeats a run of PLA over many seeds, and summarises the results.
package lab

import (
	"math"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

// MaxRuns is the most runs of one plan.
const MaxRuns = 100_000

// A Plan describes an experiment.
type Plan struct {
	Points, Test engine.Points   // Test may be empty
	Settings     engine.Settings // run i uses the seed Settings.Seed+i
	Runs         int             // 1 to MaxRuns
	// Target, if set, is the f that labelled Points. It is w_f if it separates
	// them, and without Test the test error is P[f ≠ g].
	Target *dataset.Target
	// Fresh, if set, draws each run's own points and target from the run's seed.
	// Points, Target and Verdict are then not used.
	Fresh func(seed uint64) dataset.Data
	// Verdict, if set, is already known for Points under these settings.
	Verdict *engine.Verdict
}

// A Trial is the result of one run, which [engine.NewRun] replays from Seed.
type Trial struct {
	Seed        uint64
	Corrections int
	Halted      bool
	// The errors are rates, of the last weights and of the pocket's. Bound is the
	// proof's most corrections. Each is NaN where it does not apply.
	TrainError, TestError, PocketTrainError, PocketTestError, Bound float64
}

// Run carries out the plan, and hands each trial to each as soon as it is known.
// It reports progress at least once a trial.
func Run(plan Plan, progress engine.Progress, each func(Trial)) error {
	if plan.Runs < 1 || plan.Runs > MaxRuns {
		return &engine.Error{Code: "runs", Format: "runs must be a whole number from 1 to %v", Args: []any{MaxRuns}}
	}
	var b *bench
	var i int
	preparing := func(float64) bool { return progress.Report(float64(i)/float64(plan.Runs)) == nil }
	running := func(done float64) bool { return progress.Report((float64(i)+done)/float64(plan.Runs)) == nil }
	for i = 0; i < plan.Runs; i++ {
		if !preparing(0) {
			return engine.ErrCanceled
		}
		seed := plan.Settings.Seed + uint64(i)
		if plan.Fresh != nil {
			data := plan.Fresh(seed)
			plan.Points, plan.Target, plan.Verdict, b = data.Points, data.Target, nil, nil
		}
		if b == nil {
			b = new(bench)
			if err := b.prepare(plan, preparing); err != nil {
				return err
			}
		}
		trial, err := b.try(seed, preparing, running)
		if err != nil {
			return err
		}
		each(trial)
	}
	return nil
}

// A bench is what all runs on the same points share.
type bench struct {
	train, test *engine.Problem // test may be nil
	target      *dataset.Target
	settings    engine.Settings
	separable   bool
	bound       float64
}

func (b *bench) prepare(plan Plan, progress engine.Progress) (err error) {
	b.target = plan.Target
	if b.train, err = engine.NewProblem(plan.Points, plan.Settings, progress); err != nil {
		return err
	}
	if plan.Test.Len() > 0 {
		if plan.Test.Dim() != plan.Points.Dim() {
			return &engine.Error{Code: "shape", Format: "every point needs the same number of features, at least one"}
		}
		if b.test, err = b.train.Space().Problem(plan.Test, progress); err != nil {
			return err
		}
	}
	if err = b.settle(plan.Settings, progress); err != nil {
		return err
	}
	verdict, err := b.verdict(plan.Verdict, progress)
	b.separable, b.bound = verdict.Answer == engine.Separable, math.NaN()
	if b.separable {
		b.bound = engine.NewProof(verdict, b.settings.Start.Weights, b.settings.Eta).Bound()
	}
	return err
}

// settle works out the start once for all runs.
func (b *bench) settle(s engine.Settings, progress engine.Progress) error {
	if s.Start.LeastSquares {
		run, err := engine.NewRun(b.train, s, false, progress)
		if err != nil {
			return err
		}
		s.Start = engine.Start{Weights: run.Weights(0)}
		if !run.Exact() {
			// As given weights, the start might pass for typed decimals.
			s.Arithmetic = engine.Float
		}
	}
	if engine.Norm(s.Start.Weights) == 0 {
		s.Eta = 1 // η would only scale w, and its rounding would break ties in the test set
	}
	b.settings = s
	return nil
}

func (b *bench) verdict(known *engine.Verdict, progress engine.Progress) (engine.Verdict, error) {
	if known != nil {
		return *known, nil
	}
	var rule []float64
	if b.target != nil {
		rule = b.target.Rule
	}
	return engine.Separate(b.train, rule, progress)
}

func (b *bench) try(seed uint64, preparing, running engine.Progress) (Trial, error) {
	s := b.settings
	s.Seed = seed
	run, err := engine.NewRun(b.train, s, b.separable, preparing)
	if err == nil {
		err = run.Extend(engine.MaxLimit, running)
	}
	if err != nil {
		return Trial{}, err
	}
	last, n := run.Len(), float64(b.train.Len())
	trial := Trial{
		Seed: seed, Corrections: last, Halted: run.End() == engine.Halted, Bound: b.bound,
		TrainError: float64(run.Mistakes(last)) / n, TestError: TestError(run, last, b.test, b.target),
		PocketTrainError: math.NaN(), PocketTestError: math.NaN(),
	}
	if pocket, on := run.Pocket(last); on {
		trial.PocketTrainError, trial.PocketTestError = float64(pocket.Mistakes)/n, TestError(run, pocket.T, b.test, b.target)
	}
	return trial, nil
}

// TestError returns the error of a run's w_t on points that it has not seen: its error
// rate on the test set or, without one, P[f ≠ g]. It is NaN if test and target are both nil.
func TestError(run *engine.Run, t int, test *engine.Problem, target *dataset.Target) float64 {
	switch {
	case test != nil && test.Len() > 0:
		return run.ErrorRate(t, test)
	case target != nil:
		return target.Disagreement(run.Problem().Space().Rule(run.Weights(t)))
	}
	return math.NaN()
}
