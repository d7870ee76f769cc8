package engine

import (
	"errors"
	"fmt"
)

// Error is a refusal of input. Code and Args let a caller say it in another language.
type Error struct {
	Code   string // Code is stable, such as "eta".
	Format string // Format is the English message, with one %v for each of Args.
	Args   []any
}

func (e *Error) Error() string { return fmt.Sprintf(e.Format, e.Args...) }

func refuse(code, format string, args ...any) error {
	return &Error{Code: code, Format: format, Args: args}
}

func hasCode(err error, code string) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Code == code
}

func refuseShape() error {
	return refuse("shape", "every point needs the same number of features, at least one")
}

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
