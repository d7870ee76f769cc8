package app

import (
	"errors"

	"plaviz/engine"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// DefaultRuns is what NTU's homework asks for.
const DefaultRuns = 2000

// Lab is the lab's controls, its job and its last two results.
type Lab struct {
	Runs             int
	RefusedRuns      *string // what was typed for the runs and is no such count, or nil
	Fresh            bool    // new points from the generator for each run
	Measure          int     // the index in Measures of the histogram
	Result, Previous *Experiment
	// Varied is what the next experiment sweeps, if anything, with SweepRuns runs at each value.
	Varied    Variable
	SweepRuns int
	Sweep     *Sweep // set while the latest result is a sweep

	watched  *watchedRun
	slot     job.Slot
	finished func(error)
	refuse   func(error) error
}

// A watchedRun is one of the lab's runs that was put on screen, with its own seed in the controls.
type watchedRun struct{ seed, firstSeed uint64 }

// setupOf returns the work as an experiment on it begins: watching one run must not change the next experiment.
func (l *Lab) setupOf(doc Document) Document {
	if l.watched != nil && l.watched.seed == doc.Settings.Seed {
		doc.Settings.Seed = l.watched.firstSeed
	}
	setup := doc.restarted()
	if doc.Carried == nil { // else the picks were made from another start
		setup.Settings.Picks = doc.Settings.Picks
	}
	return setup
}

// Stale reports whether the result is for other points or settings than doc's.
func (l *Lab) Stale(doc Document) bool {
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

// Running reports whether the lab is at work.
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

// start carries out an experiment. verdict is that of its points, or nil if it is not known.
func (l *Lab) start(e *Experiment, verdict *engine.Verdict, finished func(error)) {
	l.Stop()
	if l.Result != nil && l.Result.Summarized > 0 {
		l.Previous = l.Result
	}
	l.Result, l.Sweep = e, nil
	l.work(func(progress engine.Progress) error { return e.run(verdict, progress) }, finished)
}

// work starts the lab's job, and reports its outcome.
func (l *Lab) work(do func(engine.Progress) error, finished func(error)) {
	l.finished = finished
	l.slot.Start(func(progress engine.Progress) {
		err := do(progress)
		if !errors.Is(err, engine.ErrCanceled) {
			l.end(l.refuse(err))
		}
	})
}

// RunLab repeats setup over many seeds. finished, if not nil, learns the outcome.
func (a *App) RunLab(setup Document, runs int, fresh bool, finished func(*Experiment, error)) {
	setup = a.Lab.setupOf(setup)
	e := &Experiment{Setup: setup, Fresh: fresh && setup.CanDrawFresh(), Runs: runs}
	if e.Fresh {
		e.Setup.Settings.Picks = nil
	}
	end := func(err error) {
		if finished != nil {
			finished(e, err)
		}
	}
	if setup.Points.Len() == 0 {
		end(a.Refuse(refusal.New("nothing-yet")))
		return
	}
	err := checkSeeds(setup, runs)
	if err != nil {
		end(a.Refuse(err))
		return
	}
	var verdict *engine.Verdict
	if setup.sameProblem(a.Doc) {
		verdict = a.Player.Verdict
	}
	a.Lab.start(e, verdict, end)
}

// checkSeeds refuses runs that could be played, but not saved.
func checkSeeds(setup Document, runs int) error {
	if setup.Settings.Seed+uint64(runs-1) > settings.MaxSeed {
		return refusal.New("seed")
	}
	return nil
}

// PlayTrial puts run i of the lab's result on screen and plays it.
func (a *App) PlayTrial(i int) { a.playTrial(a.Lab.Result, i) }

func (a *App) playTrial(e *Experiment, i int) {
	if e == nil || i < 0 || i >= len(e.Trials) {
		return
	}
	doc := e.trial(i)
	if doc.sameProblem(a.Doc) {
		doc = doc.seenAs(a.Doc)
	}
	if doc.Points.Same(a.Doc.Points) {
		a.History.push(a.snapshot(false), "")
		a.show(doc, a.Files.opened)
	} else {
		a.replace(doc, nil)
	}
	a.Lab.watched = &watchedRun{seed: doc.Settings.Seed, firstSeed: e.Setup.Settings.Seed}
	a.Player.TogglePlay()
}
