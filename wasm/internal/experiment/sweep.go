package experiment

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// A Variable is the part of the generator's recipe that a sweep varies.
type Variable string

const (
	NoVariable   Variable = ""
	VaryGap      Variable = "gap"
	VarySize     Variable = "n"
	VaryFeatures Variable = "d"
)

// These count the runs at each value of a sweep.
const (
	defaultSweepRuns = 100
	maxSweepRuns     = 10_000
)

// values returns where a sweep stops. They are evenly spread on a logarithmic axis, more or less.
func (v Variable) values(shape dataset.Shape) []float64 {
	switch {
	case v == VarySize:
		return []float64{10, 20, 50, 100, 200, 500, 1000}
	case v == VaryFeatures:
		return []float64{1, 2, 5, 10, 20, 50, 100}
	case shape == dataset.Semicircles: // the range of problem 3.2 in Learning From Data
		return []float64{0.2, 0.3, 0.5, 1, 2, 3, 5}
	}
	return []float64{0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6}
}

// in returns the recipe with the variable at a value.
func (v Variable) in(recipe dataset.Recipe, value float64) dataset.Recipe {
	switch v {
	case VaryGap:
		recipe.Gap = value
	case VarySize:
		recipe.N = int(value)
	case VaryFeatures:
		recipe = recipe.WithDim(int(value))
	}
	return recipe
}

// Varying returns what an experiment on doc would sweep.
func (l *Lab) Varying(doc document.Document) Variable {
	if slices.Contains(Variables(doc), l.Varied) {
		return l.Varied
	}
	return NoVariable
}

// A Sweep is an experiment on fresh points for each of several values of one variable.
type Sweep struct {
	Varied Variable
	Runs   int     // the number of runs asked for at each stop
	Stops  []*Stop // in ascending order
}

// A Stop is one value of a sweep.
type Stop struct {
	Value  float64
	Trials []lab.Trial
	setup  document.Document

	// The rest is worked out when its runs have ended or were canceled, and covers Summarized trials.
	Summarized, WithMistakes int
	Corrections              lab.Spread
	// Bounds is the spread of the runs' own bounds. Unbounded counts the runs without one, and Bounds is shown only if that is 0.
	Bounds    lab.Spread
	Unbounded int
	// Closest is the largest share of its own bound that a run used.
	Closest float64
}

// experiment returns the stop's runs as an experiment of the given size.
func (s *Stop) experiment(runs int) *Experiment {
	return &Experiment{Setup: s.setup, Fresh: true, Runs: runs, Trials: s.Trials}
}

// summarize works out the figures that set the corrections beside their bounds.
func (s *Stop) summarize() {
	var corrections, bounds []float64
	s.Summarized = len(s.Trials)
	for _, trial := range s.Trials {
		corrections = append(corrections, float64(trial.Corrections))
		if !trial.Halted {
			s.WithMistakes++
		}
		if math.IsNaN(trial.Bound) || math.IsInf(trial.Bound, 0) {
			continue
		}
		bounds = append(bounds, trial.Bound)
		if trial.Corrections > 0 {
			s.Closest = max(s.Closest, float64(trial.Corrections)/trial.Bound)
		}
	}
	s.Corrections, _ = lab.SpreadOf(corrections)
	s.Bounds, _ = lab.SpreadOf(bounds)
	s.Unbounded = len(corrections) - len(bounds)
}

// Count returns the number of runs made.
func (s *Sweep) Count() (runs int) {
	for _, stop := range s.Stops {
		runs += len(stop.Trials)
	}
	return runs
}

// Planned returns the number of runs asked for.
func (s *Sweep) Planned() int { return len(s.Stops) * s.Runs }

// Recipe returns the recipe of the first stop.
func (s *Sweep) Recipe() dataset.Recipe { return s.Stops[0].setup.Source.Recipe }

// isFor reports whether a sweep of v that began now would draw the same points, and learn them alike.
func (s *Sweep) isFor(setup document.Document, v Variable) bool {
	first := s.Stops[0]
	setup.Source.Recipe = v.in(setup.Source.Recipe, first.Value)
	setup.Settings.Picks = nil
	sameSettings := len(settings.Changed(first.setup.Settings, setup.Settings)) == 0
	return v == s.Varied && sameSettings && first.experiment(s.Runs).SameData(setup)
}

func newSweep(setup document.Document, v Variable, runs int) (*Sweep, error) {
	setup.Settings.Picks = nil
	// The test set, the windows and the views may not suit the points of another value.
	setup.Test, setup.TestFile = engine.Points{}, ""
	setup.Windows = nil
	if v == VaryFeatures {
		setup.Views = nil
	}
	sweep := &Sweep{Varied: v, Runs: runs}
	for _, value := range v.values(setup.Source.Recipe.Shape) {
		setup.Source.Recipe = v.in(setup.Source.Recipe, value)
		err := setup.Source.Recipe.Check()
		if err != nil {
			return nil, err
		}
		sweep.Stops = append(sweep.Stops, &Stop{Value: value, setup: setup})
	}
	return sweep, checkSeeds(setup, runs)
}

func (s *Sweep) run(progress engine.Progress) error {
	for _, stop := range s.Stops {
		err := lab.Run(stop.experiment(s.Runs).plan(nil), progress, func(trial lab.Trial) { stop.Trials = append(stop.Trials, trial) })
		stop.summarize()
		if err != nil {
			return err
		}
	}
	return nil
}

// Variables lists what can be swept for a document. A transform or a typed start fits one number of features only.
func Variables(d document.Document) []Variable {
	switch {
	case !d.CanDrawFresh():
		return nil
	case d.Source.Recipe.Shape != dataset.Line || len(d.Settings.Transform) > 0 || d.Settings.Start.Weights != nil:
		return []Variable{VaryGap, VarySize}
	}
	return []Variable{VaryGap, VarySize, VaryFeatures}
}

// RunSweep starts the sweep of doc that the lab's controls describe.
func (l *Lab) RunSweep(doc document.Document) error {
	sweep, err := newSweep(l.setupOf(doc), l.Varying(doc), l.SweepRuns)
	if err != nil {
		return err
	}
	l.Stop()
	l.Sweep = sweep
	l.start(sweep.run, nil)
	return nil
}

// Typical returns the runs at stop i as an experiment, and the one among them whose corrections
// are nearest to their median. The experiment is nil if there is no such stop, or no run at it yet.
func (s *Sweep) Typical(i int) (e *Experiment, trial int) {
	if s == nil || i < 0 || i >= len(s.Stops) || len(s.Stops[i].Trials) == 0 {
		return nil, 0
	}
	stop, least := s.Stops[i], math.Inf(1)
	for run := range stop.Trials {
		offset := math.Abs(float64(stop.Trials[run].Corrections) - stop.Corrections.Median)
		if offset < least {
			trial, least = run, offset
		}
	}
	return stop.experiment(s.Runs), trial
}
