package app

import (
	"errors"
	"time"

	"plaviz/engine"
)

// The slots for long work, most urgent first.
const (
	analysisSlot = iota
	taskSlot     // opening or exporting
	saveSlot
	runSlot
	axisSlot
	fewestSlot
	curveSlot
	labSlot // last, so that the run on screen stays live meanwhile
	slotCount
)

// lookAheadTime finishes a classroom's runs unasked, so that the scrubber knows
// their length, and leaves a million-step run until someone wants it.
const lookAheadTime = 250 * time.Millisecond

// longRun is the length from which a run's result is shown before its charts are traced.
const longRun = 10_000

// due returns the slot to work on next, or -1.
func (a *App) due() int {
	a.wantCurves()
	for i := range a.slots {
		if a.slots[i].Busy() && (i != runSlot || a.lookAhead > 0 || a.Run.Len() <= a.Goal) {
			return i
		}
	}
	return -1
}

// Busy reports whether [App.Work] has anything to do.
func (a *App) Busy() bool { return a.due() >= 0 }

// Work goes on with unfinished work for about the given time.
func (a *App) Work(budget time.Duration) {
	begin := time.Now()
	last := begin
	for slot := a.due(); slot >= 0 && last.Sub(begin) < budget; slot = a.due() {
		a.slots[slot].Resume()
		now := time.Now()
		if slot == runSlot {
			a.lookAhead -= now.Sub(last)
		}
		last = now
		a.follow()
		if slot != saveSlot {
			a.Version++
		}
		if slot == runSlot && !a.slots[runSlot].Busy() && a.Run.Len() > longRun {
			return
		}
	}
}

// Settled reports whether the step asked for, and every figure about it, is worked out.
func (a *App) Settled() bool {
	return a.Task == "" && !a.slots[analysisSlot].Busy() && !a.Seeking() && !a.slots[fewestSlot].Busy()
}

// StartTask does one piece of work with a progress bar, in place of any other.
// It shows the work's error, and then passes it to finished, which may be nil.
func (a *App) StartTask(name string, work func(engine.Progress) error, finished func(error)) {
	a.CancelTask()
	a.Task, a.finished = name, finished
	a.Version++
	a.slots[taskSlot].Start(func(progress engine.Progress) {
		if err := work(progress); !errors.Is(err, engine.ErrCanceled) {
			a.slots[taskSlot].Cancel() // finished may call Work, which must not resume this job
			a.endTask(a.Refuse(err))
		}
	})
}

// startOpening is a task whose result changes the work; that happens once it has ended.
func (a *App) startOpening(read func(engine.Progress) (apply func(), err error), finished func(error)) {
	var apply func()
	a.StartTask("task.open", func(progress engine.Progress) (err error) {
		apply, err = read(progress)
		return err
	}, func(err error) {
		if err == nil && a.BeforeOpening != nil {
			a.BeforeOpening()
		}
		if apply != nil && !errors.Is(err, engine.ErrCanceled) {
			apply()
		}
		if finished != nil {
			finished(err)
		}
	})
}

func (a *App) endTask(err error) {
	finished := a.finished
	a.Task, a.finished = "", nil
	if finished != nil {
		finished(err)
	}
}

// CancelTask drops the task under way, if any.
func (a *App) CancelTask() {
	if a.Task != "" {
		a.slots[taskSlot].Cancel()
		a.endTask(engine.ErrCanceled)
		a.Version++
	}
}

// TaskDone returns the share of the task that is done.
func (a *App) TaskDone() float64 { return a.slots[taskSlot].Done() }

// StartSaving does work that the user does not wait for, in place of the last such work.
func (a *App) StartSaving(work func(engine.Progress)) { a.slots[saveSlot].Start(work) }
