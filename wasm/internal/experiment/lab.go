// Package experiment is the page's lab: many runs of one document, over seeds or over a setting of the generator.
// Start with [Lab], which has the controls and the results. Package lab makes the runs.
package experiment

import (
	"errors"

	"plaviz/engine"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/typed"
)

// DefaultRuns is what NTU's homework asks for.
const DefaultRuns = 2000

// Controls are what the user sets in the lab itself. A reload keeps them.
type Controls struct {
	Runs    int  `json:"runs"`
	Fresh   bool `json:"fresh"`   // each run gets new points from the generator
	Measure int  `json:"measure"` // the index of the figure that the histogram shows
	// Varied is what the next experiment sweeps, if anything, with SweepRuns runs at each value.
	Varied    Variable `json:"varied"`
	SweepRuns int      `json:"sweepRuns"`
}

// Lab is the lab's controls, its job and its last two results.
type Lab struct {
	Controls
	RefusedRuns *string // what was typed for the runs and is no such count, or nil

	Result, Previous *Experiment
	Sweep            *Sweep // set while the latest result is a sweep

	watched  *watchedRun
	slot     job.Slot
	finished func(error) // learns how the experiment under way ends
	notices  *notice.Board
}

// NewLab returns a lab without a result, which shows its errors on the given board.
func NewLab(notices *notice.Board) Lab {
	return Lab{Controls: Controls{Runs: DefaultRuns, SweepRuns: defaultSweepRuns}, notices: notices}
}

// RestoreControls brings back stored controls, unless they are out of range.
func (l *Lab) RestoreControls(c Controls) {
	if c.Runs >= 1 && c.Runs <= lab.MaxRuns && c.SweepRuns >= 1 && c.SweepRuns <= maxSweepRuns && c.Measure >= 0 {
		l.Controls = c
	}
}

// Slot returns the slot of the lab's job, for the caller to resume.
func (l *Lab) Slot() *job.Slot { return &l.slot }

// TypeRuns sets the number of runs for an experiment on doc. A count that
// it refuses stays in its field, so that Run does not start with the one before.
func (l *Lab) TypeRuns(text string, doc document.Document) error {
	count, most := &l.Runs, lab.MaxRuns
	if l.Varying(doc) != NoVariable {
		count, most = &l.SweepRuns, maxSweepRuns
	}
	runs, ok := typed.Count(text)
	if !ok || runs < 1 || runs > most {
		l.RefusedRuns = &text
		return refusal.New("runs", most)
	}
	if l.RefusedRuns != nil {
		l.RefusedRuns = nil
		l.notices.Dismiss()
	}
	*count = runs
	return nil
}

// CheckRuns refuses again what the field for the runs still holds.
func (l *Lab) CheckRuns(doc document.Document) error {
	if l.RefusedRuns == nil {
		return nil
	}
	return l.TypeRuns(*l.RefusedRuns, doc)
}

// Vary chooses what the next experiment sweeps.
func (l *Lab) Vary(v Variable) {
	l.Varied = v
	l.RefusedRuns = nil
}

// SetFresh says whether each run gets new points.
func (l *Lab) SetFresh(on bool) { l.Fresh = on }

// ShowMeasure chooses which of an experiment's figures the histogram shows.
func (l *Lab) ShowMeasure(index int) { l.Measure = max(0, index) }

// UsePreset sets the lab's own controls for a homework question.
func (l *Lab) UsePreset(p Preset) {
	l.Runs = p.Runs
	l.Fresh = p.Fresh.N > 0
	l.Measure = p.Measure
	l.Vary(NoVariable)
}

// Watch records that run i of an experiment has gone on screen, with its own seed in the controls.
func (l *Lab) Watch(e *Experiment, i int) {
	l.watched = &watchedRun{seed: e.Trials[i].Seed, firstSeed: e.Setup.Settings.Seed}
}

// StopWatching makes the seed in the controls the first of the next experiment again.
func (l *Lab) StopWatching() { l.watched = nil }

// RestoreResults brings back the last two results from before others were made.
func (l *Lab) RestoreResults(result, previous *Experiment) {
	if l.Result != result {
		l.Stop()
		l.Result = result
		l.Previous = previous
	}
}

// A watchedRun is one of the lab's runs that was put on screen, with its own seed in the controls.
type watchedRun struct{ seed, firstSeed uint64 }

// setupOf returns the work as an experiment on it begins: watching one run must not change the next experiment.
func (l *Lab) setupOf(doc document.Document) document.Document {
	if l.watched != nil && l.watched.seed == doc.Settings.Seed {
		doc.Settings.Seed = l.watched.firstSeed
	}
	setup := doc.Restarted()
	if doc.Carried == nil { // else the picks were made from another start
		setup.Settings.Picks = doc.Settings.Picks
	}
	return setup
}

// Stale reports whether the result is for other points or settings than doc's.
func (l *Lab) Stale(doc document.Document) bool {
	e, setup := l.Result, l.setupOf(doc)
	if l.Sweep != nil {
		return !l.Sweep.isFor(setup, l.Varying(doc))
	}
	if e.Fresh != (l.Fresh && doc.CanDrawFresh()) || l.Varying(doc) != NoVariable {
		return true
	}
	if e.Fresh {
		setup.Settings.Picks = nil
	}
	return !e.SameData(setup) || !e.Setup.Test.Same(setup.Test) || len(settings.Changed(e.Setup.Settings, setup.Settings)) > 0
}

// Running reports whether an experiment is under way.
func (l *Lab) Running() bool { return l.slot.Busy() }

// Done returns the share of the runs that are made.
func (l *Lab) Done() float64 {
	if l.Sweep != nil {
		return float64(l.Sweep.Count()) / float64(l.Sweep.Planned())
	}
	return float64(len(l.Result.Trials)) / float64(l.Result.Runs)
}

// Stop cancels the lab, and keeps the runs that it has made.
func (l *Lab) Stop() {
	l.slot.Cancel()
	l.end(engine.ErrCanceled)
}

func (l *Lab) end(err error) {
	finished := l.finished
	l.finished = nil
	if finished != nil {
		finished(err)
	}
}

// Run repeats doc over many seeds. verdict is that of its points, or nil if it is not known.
// finished, if not nil, learns the outcome.
func (l *Lab) Run(doc document.Document, verdict *engine.Verdict, runs int, fresh bool, finished func(*Experiment, error)) {
	e := &Experiment{Setup: l.setupOf(doc), Fresh: fresh && doc.CanDrawFresh(), Runs: runs}
	if e.Fresh {
		e.Setup.Settings.Picks = nil
	}
	end := func(err error) {
		if finished != nil {
			finished(e, err)
		}
	}
	err := checkSeeds(e.Setup, runs)
	if doc.Points.Len() == 0 {
		err = refusal.New("nothing-yet")
	}
	if err != nil {
		end(l.notices.Refuse(err))
		return
	}
	l.Stop()
	if l.Result != nil && l.Result.Summarized > 0 {
		l.Previous = l.Result
	}
	l.Result = e
	l.Sweep = nil
	l.start(func(progress engine.Progress) error { return e.run(verdict, progress) }, end)
}

// start starts the lab's job, and reports its outcome.
func (l *Lab) start(do func(engine.Progress) error, finished func(error)) {
	l.finished = finished
	l.slot.Start(func(progress engine.Progress) {
		err := do(progress)
		if !errors.Is(err, engine.ErrCanceled) {
			l.end(l.notices.Refuse(err))
		}
	})
}

// checkSeeds refuses runs that could be played, but not saved.
func checkSeeds(setup document.Document, runs int) error {
	if setup.Settings.Seed+uint64(runs-1) > settings.MaxSeed {
		return refusal.New("seed")
	}
	return nil
}
