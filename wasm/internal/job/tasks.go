package job

import (
	"errors"

	"plaviz/engine"
)

// Tasks is a queue of jobs that share a progress bar, and run one after another.
type Tasks struct {
	Key string // key of the text beside the bar

	slot   Slot
	queue  []task // the first is under way
	refuse func(error) error
}

// NewTasks returns an empty queue, whose errors go to refuse to be shown.
func NewTasks(key string, refuse func(error) error) Tasks { return Tasks{Key: key, refuse: refuse} }

// Slot returns the slot of the task under way, for the caller to resume.
func (t *Tasks) Slot() *Slot { return &t.slot }

type task struct {
	do       func(engine.Progress) error
	finished func(error)
}

// Busy reports whether a task is under way.
func (t *Tasks) Busy() bool { return len(t.queue) > 0 }

// Replace is [Tasks.Add] in place of all unfinished tasks.
func (t *Tasks) Replace(do func(engine.Progress) error, finished func(error)) {
	t.Cancel()
	t.Add(do, finished)
}

// Add runs do after the unfinished tasks. It shows do's error, and then
// passes it to finished, which may be nil.
func (t *Tasks) Add(do func(engine.Progress) error, finished func(error)) {
	if finished == nil {
		finished = func(error) {}
	}
	t.queue = append(t.queue, task{do: do, finished: finished})
	if len(t.queue) == 1 {
		t.startFirst()
	}
}

func (t *Tasks) startFirst() {
	first := t.queue[0]
	t.slot.Start(func(progress engine.Progress) {
		err := first.do(progress)
		if errors.Is(err, engine.ErrCanceled) {
			return
		}
		t.slot.Cancel() // finished may go on with the jobs, and must not resume this one
		t.queue = append([]task(nil), t.queue[1:]...)
		if t.Busy() {
			t.startFirst()
		}
		first.finished(t.refuse(err))
	})
}

// Cancel drops the unfinished tasks.
func (t *Tasks) Cancel() {
	dropped := t.queue
	t.queue = nil
	t.slot.Cancel()
	for _, task := range dropped {
		task.finished(engine.ErrCanceled)
	}
}

// Done returns the share of the present task that is done.
func (t *Tasks) Done() float64 { return t.slot.Done() }
