// Package lab repeats a run of PLA over many seeds, and summarises the results.
//
// Start with [Run], which carries out a [Plan] and gives a [Trial] for each seed.
// [Summarize] and [Histogram] then describe any one figure of the trials.
package lab

import (
	"math"

	"plaviz/engine"
	"plaviz/engine/dataset"
)

// MaxRuns is the most runs of one plan.
const MaxRuns = 100_000

// MaxWeights is the most weights that a [Trial] lists.
const MaxWeights = 100

// A Plan describes an experiment.
type Plan struct {
	// Points are what each run learns on. Test is the test set, and may be empty.
	Points, Test engine.Points
	// Settings apply to every run, except that run i has the seed Settings.Seed+i.
	Settings engine.Settings
	// Runs is the number of runs, from 1 to MaxRuns.
	Runs int
	// Target, if set, is the f that labelled Points. It is w_f if the features can express
	// it and it separates them. Without Test the test error is P[f ≠ g].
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
	// AverageTestError is the test error of the averaged weights, or NaN where it does not apply.
	AverageTestError float64
	// StartTrainError and StartTestError are those of the weights before the first correction.
	StartTrainError, StartTestError float64
	// Estimated says that the test errors are P[f ≠ g] from a sample.
	Estimated bool
	// Weights are the last weights, with the bias first, or nil if there are more than [MaxWeights].
	Weights []float64
	// SquaredLength is ‖w‖² of the last weights, the bias among them.
	SquaredLength float64
}

// Run carries out the plan, and hands each trial to each as soon as it is known.
// It reports progress at least once a trial.
func Run(plan Plan, progress engine.Progress, each func(Trial)) error {
	if plan.Runs < 1 || plan.Runs > MaxRuns {
		return &engine.Error{Code: "runs", Format: "runs must be a whole number from 1 to %v", Args: []any{MaxRuns}}
	}
	var shared *setup
	for i := range plan.Runs {
		preparing := func(float64) bool { return progress.Report(float64(i)/float64(plan.Runs)) == nil }
		running := func(done float64) bool { return progress.Report((float64(i)+done)/float64(plan.Runs)) == nil }
		if !preparing(0) {
			return engine.ErrCanceled
		}
		seed := plan.Settings.Seed + uint64(i)
		if plan.Fresh != nil {
			data := plan.Fresh(seed)
			plan.Points, plan.Target, plan.Verdict = data.Points, data.Target, nil
		}
		if i == 0 || plan.Fresh != nil {
			var err error
			shared, err = newSetup(plan, shared, preparing)
			if err != nil {
				return err
			}
		}
		trial, err := shared.trial(seed, preparing, running)
		if err != nil {
			return err
		}
		each(trial)
	}
	return nil
}

// TestError returns the error of a run's w_t on points that it has not seen: its error
// rate on the test set or, without one, P[f ≠ g]. It is NaN if test and gauge are both nil.
func TestError(run *engine.Run, t int, test *engine.Problem, gauge *dataset.Gauge) float64 {
	switch {
	case test != nil && test.Len() > 0:
		return run.ErrorRate(t, test)
	case gauge != nil:
		return gauge.Disagreement(run.Problem().Space().Rule(run.Weights(t)))
	}
	return math.NaN()
}

// AverageTestError is [TestError] for the run's average at step t. It is also NaN if the run keeps no average.
func AverageTestError(run *engine.Run, t int, test *engine.Problem, gauge *dataset.Gauge) float64 {
	tested := test != nil && test.Len() > 0
	if !tested && gauge == nil {
		return math.NaN()
	}
	average, on := run.Average(t)
	switch {
	case !on:
		return math.NaN()
	case tested:
		return average.ErrorRate(test)
	}
	return gauge.Disagreement(run.Problem().Space().Rule(average.W))
}
