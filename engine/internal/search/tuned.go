package search

import (
	"math"

	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
)

// tuned is the finder that looks at fewer points than the textbook does, with the
// help of a shortlist, a Gram matrix or boxes. It builds each only once the work
// done without it would have paid for it, so short runs stay cheap.
type tuned struct {
	textbook
	rows    *rows.Matrix
	rowCost int     // This is the work of the average row.
	block   int     // So many rows are handled between calls of the meter.
	radius  float64 // This is R, or 0 until it is needed.

	// These count the corrections, the rows looked at, those of them that
	// were looked at for Next, and the calls of Count.
	steps, seen, searched, counts int

	shortlist shortlist
	gram      *gram
	boxes     *Boxes
}

func newTuned(plain textbook) *tuned {
	cost := plain.w.Rows.MeanCost()
	return &tuned{
		textbook:  plain,
		rows:      plain.w.Rows,
		rowCost:   cost,
		block:     max(work.ReportEvery/4/cost, 4),
		shortlist: newShortlist(len(plain.order)),
	}
}

func (f *tuned) Corrected(i int) {
	f.steps++
	if f.gram != nil {
		f.gram.corrected(f, i)
	}
	f.shortlist.corrected(f)
}

func (f *tuned) Next(from int) int {
	if f.gram == nil && gramPays(f) {
		f.gram = newGram(f)
	}
	if f.gram != nil {
		return f.gram.next(f, from)
	}
	f.shortlist.renewIfDue(f)
	if f.shortlist.holds(f) {
		return f.shortlist.next(f, from)
	}
	f.shortlist.cursor = 0
	return f.scan(f.order, from)
}

func (f *tuned) Count(enough int) int {
	f.counts++
	if f.boxes == nil && boxesPay(f) {
		f.boxes = newBoxes(f.rows, f.meter)
	}
	switch {
	case f.boxes != nil:
		return f.boxes.countUpTo(f.w, enough, f.meter)
	case f.gram != nil:
		return f.gram.count(f)
	}
	count, n := 0, len(f.order)
	for i := 0; i < n && !f.meter.Stopped(); {
		if count >= enough {
			return Many
		}
		// Even if every second point is wrong, it takes so many to have enough.
		end := min(i+min(f.block, 2*min(enough-count, n)+fewestCounted), n)
		count += f.w.MistakesAmong(i, end)
		f.look(end - i)
		i = end
	}
	return count
}

// fewestCounted is the number of rows that is worth a call.
const fewestCounted = 32

func (f *tuned) Boxes() *Boxes { return f.boxes }

// scan returns the first k ≥ from such that points[k] is a mistake, or None.
func (f *tuned) scan(points []int32, from int) int {
	for {
		k := f.seek(points, from, f.w.Own, f.w.Tolerance)
		if k == None || f.w.NearIsWrong() || f.wrong(points[k]) {
			return k
		}
		from = k + 1
	}
}

// seek returns the first index from k on whose point has a margin of at most level, or None.
func (f *tuned) seek(points []int32, k int, w []float64, level float64) int {
	for k < len(points) && !f.meter.Stopped() {
		block := points[k:min(k+f.block, len(points))]
		passed := f.rows.Seek(block, w, level)
		f.searched += passed + 1
		f.look(passed + 1)
		k += passed
		if passed < len(block) {
			return k
		}
	}
	return None
}

// look notes that so many rows were looked at.
func (f *tuned) look(count int) {
	f.seen += count
	f.meter.Spend(count * f.rowCost)
}

// measureRadius sets the radius, unless the meter stops first.
func (f *tuned) measureRadius() {
	if f.radius > 0 {
		return
	}
	if f.rows.Width() <= rows.PlaneWidth {
		// Any bound on R will do. This one is less than twice too large, and costs no pass.
		f.radius = math.Sqrt(rows.PlaneWidth) * f.rows.Largest()
		return
	}
	radius, _ := f.rows.Longest(f.meter)
	if !f.meter.Stopped() {
		f.radius = radius
	}
}
