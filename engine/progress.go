package engine

import "errors"

// ErrCanceled is the result of work that its [Progress] stopped.
var ErrCanceled = errors.New("canceled")

// Progress is called by long work about once a millisecond, with the share that
// is done (0 if unknown). It may block to let other work run, and returns false
// to cancel. A nil Progress never cancels.
type Progress func(done float64) bool

// Report calls p, and returns [ErrCanceled] if the work should stop.
func (p Progress) Report(done float64) error {
	if p != nil && !p(done) {
		return ErrCanceled
	}
	return nil
}
