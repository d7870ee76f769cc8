package experiment

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/document"
)

// A Measure is one figure of a lab's trials.
type Measure struct {
	Name string
	Of   func(lab.Trial) float64
}

// The indices of [Measures].
const (
	Corrections = iota
	TrainError
	TestError
	PocketTestError
	AverageTestError
	StartTrainError
	StartTestError
	SquaredLength
)

// Measures lists the figures that the lab summarises.
var Measures = [...]Measure{
	Corrections:      {"corrections", func(t lab.Trial) float64 { return float64(t.Corrections) }},
	TrainError:       {"trainError", func(t lab.Trial) float64 { return t.TrainError }},
	TestError:        {"testError", func(t lab.Trial) float64 { return t.TestError }},
	PocketTestError:  {"pocketTestError", func(t lab.Trial) float64 { return t.PocketTestError }},
	AverageTestError: {"averageTestError", func(t lab.Trial) float64 { return t.AverageTestError }},
	StartTrainError:  {"startTrainError", func(t lab.Trial) float64 { return t.StartTrainError }},
	StartTestError:   {"startTestError", func(t lab.Trial) float64 { return t.StartTestError }},
	SquaredLength:    {"squaredLength", func(t lab.Trial) float64 { return t.SquaredLength }},
}

// FirstWeight is the index of the bias among an experiment's figures. The other last weights follow it.
const FirstWeight = len(Measures)

// A Figure describes one number over all trials.
type Figure struct {
	lab.Summary // Count is 0 where the number does not apply, or is too large to sum up
	Bins        []lab.Bin
	Whole       bool // every value is a whole number
}

// An Experiment is many runs of one set-up.
type Experiment struct {
	Setup  document.Document
	Fresh  bool // each run has new points from the generator
	Runs   int  // the number of runs asked for
	Trials []lab.Trial
	// The rest covers the first Summarized trials.
	Summarized   int
	Figures      []Figure // one for each of Measures, and then for each last weight, with the bias as the set-up writes it
	WithMistakes int      // the number of runs that did not halt
	Bound        float64  // the proof's bound if all runs share one, or NaN
}

const mostBins = 24

// summarize brings the figures up to date, one measure to a slice.
func (e *Experiment) summarize(progress engine.Progress) {
	trials := e.Trials
	count := len(Measures)
	if len(trials) > 0 {
		count += len(trials[0].Weights)
	}
	figures, values := make([]Figure, count), make([]float64, len(trials))
	for m := range figures {
		for i, trial := range trials {
			values[i] = e.value(trial, m)
		}
		figures[m] = newFigure(values)
		progress.Report(0) // a canceled lab still sums up what it has
	}
	e.Figures = figures
	e.Summarized = len(trials)
	e.WithMistakes = 0
	for _, trial := range trials {
		if !trial.Halted {
			e.WithMistakes++
		}
	}
	e.Bound = math.NaN()
	if len(trials) > 0 && !e.Fresh {
		e.Bound = trials[0].Bound
	}
}

// value returns what a trial adds to figure m.
func (e *Experiment) value(trial lab.Trial, m int) float64 {
	switch {
	case m < FirstWeight:
		return Measures[m].Of(trial)
	case m == FirstWeight:
		return e.Setup.Settings.WrittenBias(trial.Weights[0])
	}
	return trial.Weights[m-FirstWeight]
}

// LastWeights sums up each last weight as scripts have them, whatever the notation. It is empty if the trials list none.
func (e *Experiment) LastWeights() []lab.Summary {
	var summaries []lab.Summary
	for _, figure := range e.Figures[FirstWeight:] {
		summaries = append(summaries, figure.Summary)
	}
	if summaries != nil {
		var biases []float64
		for _, trial := range e.Trials[:e.Summarized] {
			biases = append(biases, trial.Weights[0])
		}
		summaries[0] = newFigure(biases).Summary
	}
	return summaries
}

// newFigure changes values.
func newFigure(values []float64) Figure {
	const largest = 1e150 // the squares of larger values overflow in the deviation
	summary, applies := lab.Summarize(values)
	if !applies || max(-summary.Min, summary.Max) > largest {
		return Figure{}
	}
	whole := !slices.ContainsFunc(values, func(v float64) bool { return v != math.Trunc(v) })
	return Figure{Summary: summary, Whole: whole, Bins: foldedHistogram(values)}
}

// foldedHistogram gathers a long thin tail in the last bin, whose range then
// ends below the largest value. It changes values.
func foldedHistogram(values []float64) []lab.Bin {
	bins := lab.Histogram(values, mostBins)
	tail, body := 0, len(bins)
	const tailShare = 50 // the tail holds at most one value in so many
	for body > 1 && tailShare*(tail+bins[body-1].Count) <= len(values) {
		body--
		tail += bins[body].Count
	}
	if 3*body >= len(bins) { // the rest already fills a third of the chart
		return bins
	}
	for i, v := range values {
		values[i] = min(v, bins[body].Low)
	}
	return lab.Histogram(values, mostBins)
}

// plan returns the runs to make. verdict is that of the set-up's points, or nil if it is not known.
func (e *Experiment) plan(verdict *engine.Verdict) lab.Plan {
	setup := e.Setup
	plan := lab.Plan{Points: setup.Points, Test: setup.Test, Settings: setup.Settings, Runs: e.Runs, Target: setup.Target, Verdict: verdict}
	if e.Fresh {
		plan.Fresh = e.draw
	}
	return plan
}

// run makes the runs, and keeps the figures about up to date as they come in.
func (e *Experiment) run(verdict *engine.Verdict, progress engine.Progress) error {
	err := lab.Run(e.plan(verdict), progress, func(trial lab.Trial) {
		e.Trials = append(e.Trials, trial)
		if len(e.Trials) > e.Summarized+e.Summarized/4 {
			e.summarize(progress)
		}
	})
	e.summarize(progress)
	return err
}

func (e *Experiment) draw(seed uint64) dataset.Data {
	data, _ := e.Setup.FreshRecipe(seed).Generate() // the recipe was checked, or has made points already
	return data
}

// Trial returns the document that replays run i.
func (e *Experiment) Trial(i int) document.Document {
	doc := e.Setup
	seed := e.Trials[i].Seed
	doc.Settings.Seed = seed
	if !e.Fresh {
		return doc
	}
	doc.Data = e.draw(seed)
	doc.Source.Recipe = doc.FreshRecipe(seed)
	doc.Source.Shared = false
	doc.Source.Example = document.ExampleOf(doc.Source.Recipe.Shape) // the caption of any other example is about its own points
	if doc.Settings.Standardize {
		doc.Windows = nil
	}
	return doc
}

// SameData reports whether the experiment ran on these points or, if it drew fresh ones, on points of the same recipe.
func (e *Experiment) SameData(doc document.Document) bool {
	if e.Fresh {
		return e.Setup.FreshRecipe(0) == doc.FreshRecipe(0)
	}
	return e.Setup.Points.Same(doc.Points)
}
