package engine

// A finder looks for the mistakes of a learner's present w. All finders give
// the same answers, and differ only in speed.
type finder interface {
	// next returns the first place of the pass, from this one on, that holds a mistake, or none.
	next(from int) int
	// count returns the number of mistakes.
	count() int
	// corrected says that η·y·x of point i was added to w.
	corrected(i int)
}

// fewestTuned is the smallest N for which tuning pays.
const fewestTuned = 8

func newFinder(l *learner) finder {
	if len(l.order) < fewestTuned {
		return textbook{l}
	}
	return newTuned(l)
}

// textbook is the finder that tries every point.
type textbook struct{ *learner }

func (l textbook) next(from int) int {
	for place := from; place < len(l.order) && !l.meter.stopped; place++ {
		if l.wrong(int(l.order[place])) {
			return place
		}
	}
	return none
}

func (l textbook) count() int {
	count := 0
	for i := 0; i < len(l.order) && !l.meter.stopped; i++ {
		if l.wrong(i) {
			count++
		}
	}
	return count
}

func (textbook) corrected(int) {}
