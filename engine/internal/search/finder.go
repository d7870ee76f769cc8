// Package search finds and counts the mistakes of a run's present weights.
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
type Finder interface {
	// Next returns the first place of the pass, from this one on, that holds a mistake, or None.
	Next(from int) int
	// Count returns the number of mistakes. If they are enough or more, it may return Many instead.
	Count(enough int) int
	// Corrected says that point i was just corrected.
	Corrected(i int)
	// Boxes returns the boxes of the points, or nil if counting has not called for any.
	Boxes() *Boxes
}

// fewestTuned is the smallest N for which tuning pays.
const fewestTuned = 8

// New returns a finder for w, which the caller goes on correcting. order has the point at each place of a pass.
func New(w *arithmetic.Weights, order []int32, meter *work.Meter) Finder {
	plain := textbook{w: w, order: order, meter: meter}
	if len(order) < fewestTuned {
		return &plain
	}
	return newTuned(plain)
}

// textbook is the finder that tries every point.
type textbook struct {
	w     *arithmetic.Weights
	order []int32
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

func (*textbook) Boxes() *Boxes { return nil }
