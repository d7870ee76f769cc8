// Package search finds and counts the mistakes of a run's present weights.
//
// Start with [Finder], and with textbook, the finder that tries every point. The tuned finder
// gives the same answers while trying fewer. tuned.go is the one place that chooses among its
// fast paths: a shortlist, a Gram matrix and boxes. No other package knows of them.
package search

import (
	"math"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/work"
)

// None stands for no point.
const None = -1

// Many stands for a count that was given up once it was large enough.
const Many = math.MaxInt32

// A Finder looks for mistakes. All finders give the same answers, and differ only
// in speed. Once the meter has stopped, an answer means nothing.
//
// A place is an index into the order in which a pass visits the points.
type Finder interface {
	// Next returns the first place, from this one on, that holds a mistake, or None.
	Next(from int) int
	// Count returns the number of mistakes. If they are enough or more, it may return Many instead.
	Count(enough int) int
	// Corrected tells the finder that point i was just corrected.
	Corrected(i int)
	// Recount returns the number of mistakes of w, the weights of any step. It does not use the meter.
	Recount(w *arithmetic.Weights) int
	// Expect prepares for so many calls of Recount, if that pays. It has a meter of its own.
	Expect(recounts int, meter *work.Meter)
	// RecountCost returns about the multiplications of Recount, and whether that is far less than trying every point.
	RecountCost() (cost int, quick bool)
}

// minTunedPoints is the smallest N for which the tuned finder is quicker.
const minTunedPoints = 8

// New returns a finder for w, which the caller goes on correcting. order has the point at each place.
func New(w *arithmetic.Weights, order []int32, meter *work.Meter) Finder {
	plain := textbook{w: w, order: order, meter: meter}
	if len(order) < minTunedPoints {
		return &plain
	}
	return newTuned(plain)
}

// textbook is the finder that tries every point.
type textbook struct {
	w     *arithmetic.Weights
	order []int32 // point at each place
	meter *work.Meter
}

func (f *textbook) wrong(i int32) bool {
	f.meter.Spend(f.w.Rows.Cost(int(i)))
	return f.w.Wrong(int(i))
}

func (f *textbook) Next(from int) int {
	for place := from; place < len(f.order) && !f.meter.Stopped(); place++ {
		if f.wrong(f.order[place]) {
			return place
		}
	}
	return None
}

func (f *textbook) Count(int) int {
	count := 0
	for place := 0; place < len(f.order) && !f.meter.Stopped(); place++ {
		if f.wrong(f.order[place]) {
			count++
		}
	}
	return count
}

func (*textbook) Corrected(int) {}

func (*textbook) Recount(w *arithmetic.Weights) int { return w.Mistakes() }

func (*textbook) Expect(int, *work.Meter) {}

func (f *textbook) RecountCost() (cost int, quick bool) { return f.w.Rows.Stored(), false }
