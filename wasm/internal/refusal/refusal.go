// Package refusal makes and recognizes the errors that the page says in the user's language.
package refusal

import (
	"errors"
	"strings"

	"plaviz/engine"
)

// New returns an error whose words are the text "error."+code, filled with args.
func New(code string, args ...any) error {
	return &engine.Error{Code: code, Format: code + strings.Repeat(" %v", len(args)), Args: args}
}

// Code returns the code of an [engine.Error], and "" for any other error.
func Code(err error) string {
	coded, ok := errors.AsType[*engine.Error](err)
	if !ok {
		return ""
	}
	return coded.Code
}
