// Package dataset supplies points to learn on. [NewExample] returns one of the examples,
// and a [Recipe] draws a random cloud. Both may come with the [Target] that labelled them,
// against which a [Gauge] measures a classifier.
package dataset

import "plaviz/engine"

// Data is points, and what is known about them.
type Data struct {
	Points   engine.Points
	Features []string // their names; nil or "" where they have none
	// Positive and Negative name the classes, numbers in their shortest form.
	// Negative is "" for all the rest of several classes, or of none.
	Positive, Negative string
	Target             *Target // the f that labelled generated points, or nil
}

// The most points in one set, and the most values that they store. The labels
// do not count as values, and neither do the zeros of sparse points.
const (
	MaxRows   = 1_000_000
	MaxValues = 20_000_000
)

// MaxIndex is the largest number that a feature of sparse points may have. However few
// values they store, the weights have an entry for every feature up to the last.
const MaxIndex = 1_000_000

// Fits reports whether there may be so many points of dim features, given that they store at most
// MaxValues values. Work that was saved with features beyond MaxIndex counts its zeros too.
func Fits(n, dim int) bool { return n <= MaxRows && (dim <= MaxIndex+1 || n <= MaxValues/dim) }

func refuse(code, format string, args ...any) error {
	return &engine.Error{Code: code, Format: format, Args: args}
}
