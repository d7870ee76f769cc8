package engine

import "math/rand/v2"

// none stands for no point.
const none = -1

// A learner is PLA at one moment: find a mistake, correct it, and repeat.
type learner struct {
	problem  *Problem
	settings Settings
	w        []float64
	eta      float64
	order    []int32 // the point at each place of a pass
	place    int     // where the cycle goes on
	dice     rand.PCG
	random   *rand.Rand // draws from dice
	mistakes []int32    // scratch for randomMistake
	finder   finder
	meter    meter
}

// wrong reports whether sign(w·x) ≠ y for point i.
func (l *learner) wrong(i int) bool {
	l.meter.spend(l.problem.cost(i))
	return l.settings.Zero.Wrong(l.problem.dot(i, l.w), l.problem.points.Y(i))
}

// correct is one step: w ← w + η·y·x.
func (l *learner) correct(i int) {
	l.problem.add(l.w, l.eta, i)
	l.finder.corrected(i)
}

// nextMistake returns the point to correct after point last, or none.
func (l *learner) nextMistake(last int) int {
	switch s := &l.settings; {
	case s.Repeat && last != none && l.wrong(last):
		return last
	case s.Order == Random && s.Patience > 0:
		return l.draw(s.Patience)
	case s.Order == Random:
		return l.randomMistake()
	case s.Order == First:
		l.place = 0
	}
	place := l.finder.next(l.place)
	if place == none && l.place > 0 {
		place = l.finder.next(0)
	}
	if place == none {
		return none
	}
	l.place = place + 1
	return int(l.order[place])
}

// draw tries points at random, with replacement, until one is a mistake.
func (l *learner) draw(tries int) int {
	for ; tries > 0 && len(l.order) > 0 && l.meter.spend(drawCost); tries-- {
		if i := l.random.IntN(len(l.order)); l.wrong(i) {
			return i
		}
	}
	return none
}

// randomMistake picks uniformly among the mistakes. Where they are many, a few
// draws find one, just as uniformly, without listing them all.
func (l *learner) randomMistake() int {
	if i := l.draw(8 + len(l.order)/512); i != none {
		return i
	}
	l.mistakes = l.mistakes[:0]
	for place := l.finder.next(0); place != none; place = l.finder.next(place + 1) {
		l.mistakes = append(l.mistakes, l.order[place])
	}
	if len(l.mistakes) == 0 {
		return none
	}
	return int(l.mistakes[l.random.IntN(len(l.mistakes))])
}
