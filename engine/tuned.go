package engine

// tuned is the finder that looks at fewer points than the textbook does. Each
// of its aids is built only once the work done without it would have paid for
// it, so short runs stay cheap.
type tuned struct {
	*learner
	rowCost  int     // the work of the average row
	block    int     // the rows to handle between calls of the meter
	steps    int     // corrections so far
	seen     int     // rows looked at so far
	searched int     // those of them that were not for a count
	counts   int     // calls of count so far
	radius   float64 // R, once an aid has needed it

	shortlist shortlist
	gram      *gram
	boxes     *boxes
}

func newTuned(l *learner) *tuned {
	cost := l.problem.meanCost()
	return &tuned{learner: l, rowCost: cost, block: max(reportEvery/4/cost, 4), shortlist: newShortlist(len(l.order))}
}

func (f *tuned) corrected(i int) {
	f.steps++
	if f.gram != nil {
		f.gram.corrected(f, i)
	}
	f.shortlist.corrected(f)
}

func (f *tuned) next(from int) int {
	if f.gram == nil && gramPays(f) {
		f.gram = newGram(f)
	}
	if f.gram != nil {
		return f.gram.next(f, from)
	}
	if f.shortlist.ready(f) {
		return f.shortlist.next(f, from)
	}
	return f.scan(f.order, from)
}

func (f *tuned) count() int {
	if f.counts++; f.boxes == nil && boxesPay(f) {
		f.boxes = newBoxes(f.learner)
	}
	switch {
	case f.boxes != nil:
		return f.boxes.count(f.learner)
	case f.gram != nil:
		return f.gram.count(f)
	}
	count, n := 0, len(f.order)
	for i := 0; i < n && !f.meter.stopped; i += f.block {
		end := min(i+f.block, n)
		count += f.problem.tally(i, end, f.w, f.settings.Zero)
		f.look(end - i)
	}
	return count
}

// scan returns the first k ≥ from such that point rows[k] is a mistake, or none.
func (f *tuned) scan(rows []int32, from int) int {
	for k := f.seek(rows, from, f.w, 0); k != none; k = f.seek(rows, k+1, f.w, 0) {
		if f.settings.Zero == ZeroMistake || f.wrong(int(rows[k])) {
			return k
		}
	}
	return none
}

// seek is [Problem.seek] from k on, with the meter running; it may return none.
func (f *tuned) seek(rows []int32, k int, w []float64, level float64) int {
	for k < len(rows) && !f.meter.stopped {
		block := rows[k:min(k+f.block, len(rows))]
		passed := f.problem.seek(block, w, level)
		f.searched += passed + 1
		f.look(passed + 1)
		if k += passed; passed < len(block) {
			return k
		}
	}
	return none
}

func (f *tuned) look(rows int) {
	f.seen += rows
	f.meter.spend(rows * f.rowCost)
}

// measure sets the radius, and returns false if it is canceled.
func (f *tuned) measure() bool {
	if f.radius > 0 {
		return true
	}
	radius := 0.0
	for i := range f.order {
		if !f.meter.spend(f.problem.width + 2*rowOverhead) {
			return false
		}
		if length := Norm(f.problem.YX(i)); length > radius {
			radius = length
		}
	}
	f.radius = radius
	return true
}
