// Package printout finds the weights in what a program printed. The text is only parsed, in linear time.
//
// Start with [Read]. It goes in three stages: scan.go cuts the text into numbers, words and marks; fields.go
// groups the numbers into fields, such as "w = [2, 1]"; and the other files pick the fields that hold
// weights. A text often leaves something open, such as where the bias stands, so the result is a list of
// [Reading]s. Only a run can tell which of them was meant.
package printout

import (
	"plaviz/engine"
	"plaviz/engine/internal/work"
)

// MaxBytes is the size of the longest text.
const MaxBytes = 10_000_000

// mostReadings bounds the readings of one text.
const mostReadings = 24

// Read returns the ways to read a text as rows of width weights, the likeliest first. If its rows
// have another length, there is one reading, whose [Reading.Fits] is false.
// A text without weights, or one past [MaxBytes], is refused with an [engine.Error].
func Read(text string, width int, progress engine.Progress) ([]*Reading, error) {
	if len(text) > MaxBytes {
		return nil, &engine.Error{Code: "printout-size", Format: "the text is longer than %v MB; print fewer steps", Args: []any{MaxBytes / 1_000_000}}
	}
	meter := work.NewMeter(progress)
	p := parse(text, meter)
	if meter.Stopped() {
		return nil, engine.ErrCanceled
	}
	// Names are surer than brackets, and brackets surer than a bare row of numbers.
	var misfit *Reading
	for _, find := range []func(width int) []*Reading{p.underHeadings, p.namedWithSteps, p.bracketed, p.bare} {
		readings := find(width)
		if len(readings) > 0 && readings[0].Fits() {
			return readings[:min(len(readings), mostReadings)], nil
		}
		if len(readings) > 0 && misfit == nil {
			misfit = readings[0]
		}
		if misfit != nil && misfit.named && misfit.Width() > 1 {
			break // other numbers of the right count would be the points
		}
		if err := progress.Report(1); err != nil {
			return nil, err
		}
	}
	if misfit != nil && misfit.Width() > 1 {
		return []*Reading{misfit}, nil
	}
	return nil, &engine.Error{Code: "no-weights", Format: "no weights were found; print them on each line, such as w = [2, 1] b = −1"}
}

// NamesWeights reports whether a text calls its numbers weights so plainly that it is no table of points.
// A column that is called "weight" does not count, nor do the starting weights of an exercise.
func NamesWeights(text string, width int) bool {
	p := parse(text, work.NewMeter(nil))
	if readings := p.underHeadings(width); readings != nil {
		return readings[0].Fits() && readings[0].Bias != NoBias
	}
	readings := p.named(width)
	if readings == nil {
		return false
	}
	r := readings[0]
	isAllOfText := 2*len(r.Numbers(0)) > len(p.numbers)
	return len(r.Numbers(0)) > 1 && p.tags >= r.Len() && (r.Len() > 1 || isAllOfText)
}
