// Package job runs long work in short slices on the one thread that a page has.
// A job is ordinary blocking code; it pauses wherever it reports progress.
package job

import (
	"iter"

	"plaviz/engine"
)

// A Slot holds at most one job, so a newer request cancels the older one.
// The zero value is empty.
type Slot struct{ current *coroutine }

type coroutine struct {
	resume  func() (float64, bool)
	stop    func()
	done    float64
	running bool
}

// Start replaces the slot's job. Nothing of work runs before [Slot.Resume].
func (s *Slot) Start(work func(engine.Progress)) {
	s.Cancel()
	resume, stop := iter.Pull(func(yield func(float64) bool) { work(yield) })
	s.current = &coroutine{resume: resume, stop: stop}
}

// Cancel makes the job's progress report return false, and lets it unwind.
// A job may cancel itself.
func (s *Slot) Cancel() {
	old := s.current
	s.current = nil
	if old != nil && !old.running {
		old.stop()
	}
}

// Busy reports whether the slot holds an unfinished job.
func (s *Slot) Busy() bool { return s.current != nil }

// Done returns the share of the job that is done.
func (s *Slot) Done() float64 {
	if s.current == nil {
		return 0
	}
	return s.current.done
}

// Resume runs the job of a busy slot up to its next progress report.
func (s *Slot) Resume() {
	job := s.current
	job.running = true
	done, more := job.resume()
	job.running, job.done = false, done
	if s.current != job {
		job.stop()
	} else if !more {
		s.current = nil
	}
}

// Part maps a stage's progress onto the range from … to of the whole.
func Part(whole engine.Progress, from, to float64) engine.Progress {
	return func(done float64) bool { return whole.Report(from+done*(to-from)) == nil }
}
