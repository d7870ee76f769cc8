package engine

import (
	"math/rand/v2"
	"slices"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/search"
	"plaviz/engine/internal/work"
)

// none stands for no point.
const none = search.None

// A learner is PLA at one moment: find a mistake, correct it, and repeat.
type learner struct {
	settings Settings
	w        *arithmetic.Weights
	order    []int32 // point at each place of a pass
	cursor   cursor
	random   *rand.Rand // generator that draws from cursor.source
	mistakes []int32    // scratch space for randomMistake
	finder   search.Finder
	meter    *work.Meter
}

// A cursor is all that a search for a mistake changes. Putting it back undoes the search.
type cursor struct {
	place  int // place at which the cycle goes on
	source rand.PCG
}

func newLearner(w *arithmetic.Weights, s Settings, meter *work.Meter) *learner {
	l := &learner{settings: s, w: w, meter: meter}
	l.cursor.source = seededSource(s.Seed)
	l.random = rand.New(&l.cursor.source)
	l.order = passOrder(w.Rows.Len(), s.Order, l.random, meter)
	if len(s.Picks) > 0 {
		lastPick := s.Picks[len(s.Picks)-1]
		l.cursor.place = slices.Index(l.order, int32(lastPick)) + 1
	}
	l.finder = search.New(w, l.order, meter)
	return l
}

// wrong reports whether sign(w·x) ≠ y for point i.
func (l *learner) wrong(i int) bool {
	l.meter.Spend(l.w.Rows.Cost(i))
	return l.w.Wrong(i)
}

// correct is one step: w ← w + η·y·x.
func (l *learner) correct(i int) {
	l.w.Correct(i)
	l.finder.Corrected(i)
}

// nextMistake returns the point to correct after t steps, or none. Step t corrected the point last.
func (l *learner) nextMistake(t, last int) int {
	switch s := &l.settings; {
	case t < len(s.Picks):
		return s.Picks[t]
	case s.Repeat && last != none && l.wrong(last):
		return last
	case s.Order == Random && s.Patience > 0:
		return l.draw(s.Patience)
	case s.Order == Random:
		return l.randomMistake()
	case s.Order == First:
		l.cursor.place = 0
	}
	place := l.finder.Next(l.cursor.place)
	if place == none && l.cursor.place > 0 {
		place = l.finder.Next(0)
	}
	if place == none {
		return none
	}
	l.cursor.place = place + 1
	return int(l.order[place])
}

// draw tries points at random, with replacement, until one is a mistake.
func (l *learner) draw(tries int) int {
	for ; tries > 0 && len(l.order) > 0 && l.meter.Spend(drawCost); tries-- {
		i := l.random.IntN(len(l.order))
		if l.wrong(i) {
			return i
		}
	}
	return none
}

// randomMistake chooses uniformly among the mistakes. Where they are many, a few
// draws find one, just as uniformly, without listing them all.
func (l *learner) randomMistake() int {
	// Another number of draws would change the run of every shared seed.
	i := l.draw(8 + len(l.order)/512)
	if i != none {
		return i
	}
	l.mistakes = l.mistakes[:0]
	for place := l.finder.Next(0); place != none; place = l.finder.Next(place + 1) {
		l.mistakes = append(l.mistakes, l.order[place])
	}
	if len(l.mistakes) == 0 {
		return none
	}
	return int(l.mistakes[l.random.IntN(len(l.mistakes))])
}
