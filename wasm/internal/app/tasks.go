package app

import (
	"errors"

	"plaviz/engine"
	"plaviz/wasm/internal/job"
)

// Tasks runs the one piece of work that has a progress bar: an opening or an export.
type Tasks struct {
	// Name is the key of the text for the task under way, or "".
	Name string

	slot     job.Slot
	finished func(error)
	refuse   func(error) error
}

// The names of the tasks.
const (
	Opening   = "task.open"
	Exporting = "task.export"
)

// Start does work in place of any other task. It shows the work's error, and then
// passes it to finished, which may be nil.
func (t *Tasks) Start(name string, work func(engine.Progress) error, finished func(error)) {
	t.Cancel()
	t.Name = name
	t.finished = finished
	t.slot.Start(func(progress engine.Progress) {
		err := work(progress)
		if !errors.Is(err, engine.ErrCanceled) {
			t.slot.Cancel() // finished may call Work, which must not resume this job
			t.end(t.refuse(err))
		}
	})
}

func (t *Tasks) end(err error) {
	finished := t.finished
	t.Name = ""
	t.finished = nil
	if finished != nil {
		finished(err)
	}
}

// Cancel drops the task under way, if any.
func (t *Tasks) Cancel() {
	if t.Name != "" {
		t.slot.Cancel()
		t.end(engine.ErrCanceled)
	}
}

// Done returns the share of the task that is done.
func (t *Tasks) Done() float64 { return t.slot.Done() }
