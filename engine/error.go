package engine

import (
	"errors"
	"fmt"
)

// Error is a refusal of input. Code and Args let a caller say it in another language.
type Error struct {
	Code   string // stable name of the refusal, such as "eta"
	Format string // English message, with one verb for each of Args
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
