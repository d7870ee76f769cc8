package engine

import (
	"sort"

	"plaviz/engine/internal/search"
)

// A Pocket is the best step of a run so far. Its weights are [Run.Weights] of T.
type Pocket struct{ T, Mistakes int }

// pockets are what the pocket has held: first the start, then each replacement.
type pockets []Pocket

// offer puts w_t in the pocket if it makes strictly fewer mistakes than what is there.
func (p *pockets) offer(t, mistakes int) {
	if t == 0 || mistakes < (*p)[len(*p)-1].Mistakes {
		*p = append(*p, Pocket{T: t, Mistakes: mistakes})
	}
}

// after returns the index of the first replacement after step t.
func (p pockets) after(t int) int {
	return sort.Search(len(p), func(i int) bool { return p[i].T > max(t, 0) })
}

// Pocket returns the pocket after step t, and false if the pocket is off.
func (r *Run) Pocket(t int) (Pocket, bool) {
	if len(r.pockets) == 0 {
		return Pocket{}, false
	}
	return r.pockets[r.pockets.after(t)-1], true
}

// NextPocket returns the first replacement after step t, among the steps worked out.
func (r *Run) NextPocket(t int) (Pocket, bool) {
	if i := r.pockets.after(t); i < len(r.pockets) {
		return r.pockets[i], true
	}
	return Pocket{}, false
}

// SkipCounts lets each later step stop counting its mistakes once they are too many for the pocket.
// The run and its pocket are the same and come sooner, but [Run.Mistakes] then has to count such a step.
func (r *Run) SkipCounts() { r.skipsCounts = true }

// enoughMistakes returns the count at which that of step t may be given up. With
// boxes it may be so unasked, as they make it quick to count a step again.
func (r *Run) enoughMistakes(t int) int {
	if t > 0 && (r.skipsCounts || r.learner.finder.Boxes() != nil) {
		return r.pockets[len(r.pockets)-1].Mistakes
	}
	return search.Many
}
