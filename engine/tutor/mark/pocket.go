package mark

import (
	"slices"

	"plaviz/engine/tutor"
)

// The slips in Pocket. The others are [tutor.Tie] and [tutor.NoBias].
const (
	CountedRight     tutor.Slip = "counted-right"     // counts the points that are right
	CountedNegatives tutor.Slip = "counted-negatives" // counts the negative scores, whatever the labels
	KeptLast         tutor.Slip = "kept-last"         // gives the last weights
	KeptEqual        tutor.Slip = "kept-equal"        // swaps for weights that are only as good
)

// MarkCount marks the number of mistakes that w makes. For [tutor.Tie], the result's Points are those with the score 0.
func (p Points) MarkCount(w []float64, typed float64) Result {
	count := func(points []int) float64 { return float64(len(points)) }
	right := count(p.Mistakes(w))
	ties := p.where(func(i int) bool { return p.Score(w, i) == 0 })
	negatives := p.where(func(i int) bool { return p.Score(w, i) < 0 })
	wrongSide := p.where(func(i int) bool { return float64(p.Y[i])*p.Score(w, i) < 0 })
	// Several slips may give the same small number, so the likelier ones come first.
	return markNumber(typed, right,
		guess{slip: tutor.Tie, value: count(wrongSide), points: ties},
		guess{slip: tutor.Tie, value: count(wrongSide) + count(ties), points: ties},
		guess{slip: tutor.NoBias, value: count(p.mistakesWith(tutor.NoBias, w))},
		guess{slip: tutor.Tie, value: count(p.mistakesWith(tutor.Tie, w)), points: ties},
		guess{slip: CountedRight, value: float64(len(p.X)) - right},
		guess{slip: CountedNegatives, value: count(negatives)},
	)
}

// MarkPocket marks the step whose weights end in the pocket, given the mistakes of each step from the start.
func MarkPocket(counts []int, step int) Result {
	fewest := slices.Min(counts)
	switch {
	case step == slices.Index(counts, fewest):
		return Result{Right: true}
	case counts[step] == fewest:
		return Result{Slip: KeptEqual}
	case step == len(counts)-1:
		return Result{Slip: KeptLast}
	}
	return Result{}
}
