package engine

import (
	"sort"

	"plaviz/engine/internal/search"
)

// A Pocket is the best step of a run so far. Its weights are [Run.Weights] of T.
type Pocket struct{ T, Mistakes int }

// Pocket returns the pocket after step t, and false if the pocket is off.
func (r *Run) Pocket(t int) (Pocket, bool) {
	if r.pocket == nil {
		return Pocket{}, false
	}
	return r.pocket.held[r.pocket.firstAfter(t)-1], true
}

// NextPocket returns the first replacement after step t, among the steps worked out.
func (r *Run) NextPocket(t int) (Pocket, bool) {
	if r.pocket == nil {
		return Pocket{}, false
	}
	i := r.pocket.firstAfter(t)
	if i == len(r.pocket.held) {
		return Pocket{}, false
	}
	return r.pocket.held[i], true
}

// SkipCounts lets each later step stop counting its mistakes once they are too many for the pocket.
// The run and its pocket are the same and come sooner, but [Run.Mistakes] then has to count such a step.
func (r *Run) SkipCounts() {
	if r.pocket != nil {
		r.pocket.skipsCounts = true
	}
}

// A pocketKeeper counts the mistakes of each step, and notes the steps that beat all before them.
type pocketKeeper struct {
	finder      search.Finder
	skipsCounts bool     // whether [Run.SkipCounts] was called
	held        []Pocket // what the pocket has held: the start, then each replacement
	counts      stepList // mistakes of w_t at index t, or search.Many if that count was given up
	prepared    int      // count for the step that is not committed yet
}

func (k *pocketKeeper) prepare(t, _ int, end End) {
	if end == Halted {
		k.prepared = 0
		return
	}
	enough := search.Many
	if t > 0 && k.givesUpCounts() {
		enough = k.fewest()
	}
	k.prepared = k.finder.Count(enough)
}

// commit puts w_t in the pocket if it makes strictly fewer mistakes than what is there.
func (k *pocketKeeper) commit(t, _ int) {
	k.counts.push(k.prepared)
	if t == 0 || k.prepared < k.fewest() {
		k.held = append(k.held, Pocket{T: t, Mistakes: k.prepared})
	}
}

// givesUpCounts reports whether a count may stop once it cannot beat the pocket. It may
// do so unasked where counting again is quick, as a reader then loses nothing.
func (k *pocketKeeper) givesUpCounts() bool {
	_, quick := k.finder.RecountCost()
	return k.skipsCounts || quick
}

// fewest returns the mistakes of the weights that are in the pocket now.
func (k *pocketKeeper) fewest() int { return k.held[len(k.held)-1].Mistakes }

// firstAfter returns the index in held of the first replacement after step t.
func (k *pocketKeeper) firstAfter(t int) int {
	return sort.Search(len(k.held), func(i int) bool { return k.held[i].T > max(t, 0) })
}
