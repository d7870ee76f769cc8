package app

import (
	"errors"
	"math"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
)

// DefaultRuns is what NTU's homework asks for.
const DefaultRuns = 2000

// A Measure is one figure of a lab's trials.
type Measure struct {
	Name string
	Of   func(lab.Trial) float64
}

// Measures lists the figures that the lab summarises.
var Measures = [...]Measure{
	{"corrections", func(t lab.Trial) float64 { return float64(t.Corrections) }},
	{"trainError", func(t lab.Trial) float64 { return t.TrainError }},
	{"testError", func(t lab.Trial) float64 { return t.TestError }},
	{"pocketTestError", func(t lab.Trial) float64 { return t.PocketTestError }},
}

// Lab is the lab's controls and its last two results.
type Lab struct {
	Runs             int
	Fresh            bool // new points from the generator for each run
	Measure          int  // the index in Measures of the histogram
	Result, Previous *Experiment
}

// An Experiment is many runs of one set-up.
type Experiment struct {
	Setup  Document
	Fresh  bool
	Runs   int // asked for
	Trials []lab.Trial
	// The rest covers the first Summarized trials.
	Summarized   int
	Summaries    [len(Measures)]lab.Summary // Count is 0 where a measure does not apply
	Bins         [len(Measures)][]lab.Bin
	WithMistakes int
	Bound        float64 // shared by all runs, or NaN
}

const mostBins = 24

// summarize brings the figures up to date, one measure to a slice.
func (e *Experiment) summarize(progress engine.Progress) {
	trials := e.Trials
	values := make([]float64, len(trials))
	for m, measure := range Measures {
		for i, trial := range trials {
			values[i] = measure.Of(trial)
		}
		e.Summaries[m], _ = lab.Summarize(values)
		e.Bins[m] = foldedHistogram(values)
		progress.Report(0) // a canceled lab still sums up what it has
	}
	e.Summarized, e.WithMistakes, e.Bound = len(trials), 0, math.NaN()
	for _, trial := range trials {
		if !trial.Halted {
			e.WithMistakes++
		}
	}
	if len(trials) > 0 && !e.Fresh {
		e.Bound = trials[0].Bound
	}
}

// foldedHistogram gathers a long thin tail in the last bin, whose range then
// ends below the largest value. It changes values.
func foldedHistogram(values []float64) []lab.Bin {
	bins := lab.Histogram(values, mostBins)
	tail, body := 0, len(bins)
	for body > 1 && 50*(tail+bins[body-1].Count) <= len(values) {
		body--
		tail += bins[body].Count
	}
	if 3*body >= len(bins) {
		return bins
	}
	for i, v := range values {
		values[i] = min(v, bins[body].Low)
	}
	return lab.Histogram(values, mostBins)
}

// CanDrawFresh reports whether the points are the generator's own.
func (d Document) CanDrawFresh() bool { return d.Source.Recipe.N > 0 && !d.Source.Edited }

func (e *Experiment) draw(seed uint64) dataset.Data {
	recipe := e.Setup.Source.Recipe
	recipe.Seed = seed
	data, _ := recipe.Generate() // it has made the set-up's points already
	return data
}

// SameData reports whether the experiment ran on these points or, with fresh ones, on their like.
func (e *Experiment) SameData(doc Document) bool {
	if e.Fresh {
		ours, theirs := e.Setup.Source.Recipe, doc.Source.Recipe
		ours.Seed = theirs.Seed
		return ours == theirs
	}
	return e.Setup.Points.Same(doc.Points)
}

// Describes reports whether the experiment is about doc, whichever of its runs is on screen.
func (e *Experiment) Describes(doc Document) bool {
	doc.Settings.Seed = e.Setup.Settings.Seed
	return e.SameData(doc) && e.Setup.Test.Same(doc.Test) && len(ChangedSettings(e.Setup.Settings, doc.Settings)) == 0
}

// LabRunning reports whether the lab is at work.
func (a *App) LabRunning() bool { return a.slots[labSlot].Busy() }

// SetLab changes the lab's controls.
func (a *App) SetLab(runs int, fresh bool, measure int) {
	if runs < 1 || runs > lab.MaxRuns {
		a.Refuse(Refusal("runs", lab.MaxRuns))
		return
	}
	a.Lab.Runs, a.Lab.Fresh, a.Lab.Measure = runs, fresh, max(0, min(measure, len(Measures)-1))
	a.Version++
}

// RunLab repeats setup over many seeds. finished, if not nil, learns the outcome.
func (a *App) RunLab(setup Document, runs int, fresh bool, finished func(*Experiment, error)) {
	if finished == nil {
		finished = func(*Experiment, error) {}
	}
	if setup.Settings.Seed+uint64(runs-1) > maxSeed { // a run beyond it could be played, but not saved
		finished(&Experiment{}, a.Refuse(Refusal("seed")))
		return
	}
	a.StopLab()
	setup.Carried, setup.Goal = nil, 0
	e := &Experiment{Setup: setup, Fresh: fresh && setup.CanDrawFresh(), Runs: runs}
	plan := lab.Plan{Points: setup.Points, Test: setup.Test, Settings: setup.Settings, Runs: runs, Target: setup.Target}
	if e.Fresh {
		plan.Fresh = e.draw
	} else if setup.sameVerdict(a.Document) {
		plan.Verdict = a.Verdict
	}
	if old := a.Lab.Result; old != nil && old.Summarized > 0 {
		a.Lab.Previous = old
	}
	a.Lab.Result = e
	a.labFinished = func(err error) {
		a.labFinished = nil
		finished(e, err)
	}
	a.slots[labSlot].Start(func(progress engine.Progress) {
		err := lab.Run(plan, progress, func(trial lab.Trial) {
			if e.Trials = append(e.Trials, trial); len(e.Trials) > e.Summarized+e.Summarized/4 {
				e.summarize(progress)
			}
		})
		e.summarize(progress)
		if !errors.Is(err, engine.ErrCanceled) {
			a.labFinished(a.Refuse(err))
		}
	})
}

// StopLab cancels the lab, and keeps the runs that it has made.
func (a *App) StopLab() {
	a.slots[labSlot].Cancel()
	if a.labFinished != nil {
		a.labFinished(engine.ErrCanceled)
	}
	a.Version++
}

// PlayTrial puts run i of the lab's result on screen and plays it.
func (a *App) PlayTrial(i int) {
	e := a.Lab.Result
	if e == nil || i < 0 || i >= len(e.Trials) {
		return
	}
	doc := e.Setup
	doc.Settings.Seed = e.Trials[i].Seed
	if e.Fresh {
		doc.Data, doc.Source.Recipe.Seed = e.draw(doc.Settings.Seed), doc.Settings.Seed
		doc.Source.Example = firstExample // another's caption is about its own points
		if doc.Settings.Standardize {
			doc.Windows[Plane] = Window{}
		}
	}
	var table *dataset.Table
	if doc.Points.Same(a.Points) {
		table = a.table
	}
	if doc.sameVerdict(a.Document) {
		doc.View, doc.Windows = a.View, a.Windows
	}
	a.replace(doc, table)
	a.TogglePlay()
}
