// Package printout finds the weights in what a program printed. The text is only parsed, in linear time.
//
// Start with [Read]. It goes in three stages: scan.go cuts the text into numbers, words and marks; fields.go
// groups the numbers into fields, such as "w = [2, 1]"; and the other files pick the fields that hold
// weights. A text often leaves something open, such as where the bias stands, so the result is a list of
// [Reading]s. Only a run can tell which of them was meant.
package printout

import (
	"errors"
	"slices"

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
	readings, err := read(text, width, progress)
	pointed := withDecimalPoints(text)
	if pointed == text || errors.Is(err, engine.ErrCanceled) {
		return readings, err
	}
	// The comma of "2,5" may also part two numbers, so these readings come second, and need all the weights.
	more, moreErr := read(pointed, width, progress)
	if errors.Is(moreErr, engine.ErrCanceled) {
		return nil, moreErr
	}
	more = slices.DeleteFunc(more, func(r *Reading) bool { return !r.Fits() || r.Bias == NoBias })
	if len(more) == 0 {
		return readings, err
	}
	readings = slices.DeleteFunc(readings, func(r *Reading) bool { return !r.Fits() })
	return append(readings, more...), nil
}

// withDecimalPoints writes 0.5 for 0,5. It changes nothing in a text that has a decimal point, or a list such as 1,2,3.
func withDecimalPoints(text string) string {
	isDigit := func(i int) bool { return 0 <= i && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	pointed, inDecimals := []byte(text), false
	for i, c := range pointed {
		isInNumber := isDigit(i-1) && isDigit(i+1)
		switch {
		case isInNumber && (c == '.' || c == ',' && inDecimals):
			return text
		case isInNumber && c == ',':
			pointed[i] = '.'
			inDecimals = true
		case !isDigit(i):
			inDecimals = false
		}
	}
	return string(pointed)
}

// read is [Read] for a text with decimal points.
func read(text string, width int, progress engine.Progress) ([]*Reading, error) {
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
